# index.html is served at /, and the others under /web/.
web_files = files(
  'index.html',
)
