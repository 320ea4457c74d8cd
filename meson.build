project(
  'grundyd',
  'c',
  version: '1.0.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c17', 'buildtype=release', 'warning_level=3', 'b_pie=true'],
)

cc = meson.get_compiler('c')
# A game's hooks share signatures, and most use only some of the arguments. Lists of fields leave out the last
# members, which few of them use.
unwanted_warnings = ['-Wno-unused-parameter', '-Wno-missing-field-initializers']
add_project_arguments(
  unwanted_warnings,
  '-D_GNU_SOURCE',
  '-DGRUNDYD_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  # Under UBSan, GCC warns of null strings on paths that only the sanitizer adds.
  get_option('b_sanitize') == 'none' ? [] : cc.get_supported_arguments('-Wno-format-truncation', '-Wno-format-overflow'),
  language: 'c',
)

# Hardening. The sanitizers do these checks better, and _FORTIFY_SOURCE hides calls from them.
if get_option('optimization') not in ['0', 'g', 'plain'] and get_option('b_sanitize') == 'none'
  add_project_arguments(
    '-U_FORTIFY_SOURCE',
    '-D_FORTIFY_SOURCE=2',
    cc.get_supported_arguments('-fstack-protector-strong', '-fstack-clash-protection', '-fcf-protection'),
    cc.get_supported_arguments('-fno-plt'), # with every symbol bound at start, the table is only a detour
    language: 'c',
  )
  add_project_link_arguments(
    cc.get_supported_link_arguments('-Wl,-z,relro', '-Wl,-z,now', '-Wl,-z,noexecstack'),
    language: 'c',
  )
endif

openapi = files('openapi.yaml')
headers = include_directories('include', 'src')
solver_dependencies = [
  dependency('gmp', version: '>=6.2'),
  dependency('libsodium'),
  dependency('libxxhash', version: '>=0.8.0').partial_dependency(compile_args: true, includes: true),
  dependency('libutf8proc'),
  dependency('threads'),
  cc.find_library('m', required: false),
]

subdir('src')
foreach folder : ['deploy', 'tests'] # the container is built without them
  if import('fs').is_dir(folder)
    subdir(folder)
  endif
endforeach
