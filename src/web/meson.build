# Embedded in the program: index.html at /, the rest under /web/. A new file is found by `meson setup
# --reconfigure`, which the scripts always run.
web_listing = run_command(
  'sh',
  '-c', 'cd "$0" && LC_ALL=C ls *.html *.svg *.js */*.css */*.js */*/*.js',
  meson.current_source_dir(),
  check: true,
)
web_files = files(web_listing.stdout().split())
