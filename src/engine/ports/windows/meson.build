# What makes the program a Windows application: its icon, version and manifest.

resource_script = custom_target('resource script',
  input: ['resources.py', meson.project_source_root() / 'assets/icon.png', 'application.manifest'],
  output: ['resources.rc', 'icon.ico'],
  command: [find_program('python3'), '@INPUT@', '@OUTPUT@', meson.project_name(),
            meson.project_version(), configure_file(output: 'title.txt', input: 'title.txt.in',
                                                    configuration: {'TITLE': title})])

port_settings = {
  'sources': import('windows').compile_resources(resource_script[0], depends: resource_script),
  'win_subsystem': 'windows', # so that a double click opens no console
  # It needs only the system's own DLLs, and its stack is as large as on Linux.
  'link_args': ['-static', '-Wl,--gc-sections', '-Wl,--stack,8388608'],
}
