openapi: 3.1.0
info:
  title: grundyd
  version: 1.0.0
paths: {}
