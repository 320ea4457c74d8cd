# What `meson install` puts beside the program.
fill_in = executable(
  'fill_in',
  fill_in_sources,
  c_args: unwanted_warnings,
  include_directories: headers,
  native: true,
)
foreach name, place : {
  'grundyd.1': ['grundyd.1', get_option('mandir') / 'man1'],
  'completion.bash': ['grundyd', get_option('datadir') / 'bash-completion/completions'],
}
  custom_target(
    input: name + '.in',
    output: place[0],
    command: fill_in,
    feed: true,
    capture: true,
    install: true,
    install_dir: place[1],
  )
endforeach

configure_file(
  input: 'grundyd.service.in',
  output: 'grundyd.service',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: 'lib/systemd/system',
)
