# The browser's side of the program. page/ is the page, which `./dev package` puts beside it.

port_settings = {
  # Only the page calls these, so the linker would leave them out of a library.
  'sources': files('loop.c', 'replays.c', 'touch_pad.c'),
  'link_depends': files('library.js'),
  'link_args': [
    '-O2',
    '--js-library', meson.current_source_dir() / 'library.js',
    # The page calls createProgram, fills its file system, and then starts `main`.
    '-sMODULARIZE', '-sEXPORT_NAME=createProgram', '-sINVOKE_RUN=0', '-sFORCE_FILESYSTEM',
    # SDL's software renderer, for a browser with no WebGL, needs createContext.
    '-sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall,createContext',
    # SDL's audio calls these from JavaScript, where the linker does not look.
    '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall',
    '-sALLOW_MEMORY_GROWTH', '-sINITIAL_MEMORY=48MB', '-sTOTAL_STACK=8MB',
    # So that the tests can run the commands of this very file under node.
    '-sENVIRONMENT=web,node', '-lnodefs.js',
  ],
}
