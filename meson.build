project(
  'grundyd',
  'c',
  version: '1.0.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c17', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  # Under UBSan, GCC warns of null formats on paths that only the sanitizer adds.
  get_option('b_sanitize') == 'none' ? [] : cc.get_supported_arguments('-Wno-format-truncation'),
  language: 'c',
)

headers = include_directories('include')
solver_dependencies = [
  dependency('gmp', version: '>=6.2'),
  dependency('libutf8proc'),
  dependency('threads'),
  cc.find_library('m', required: false),
]

subdir('src')
subdir('tests')
