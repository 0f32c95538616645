// Emscripten 3 looks for `main`, which clang 22 has renamed if it takes arguments.
#if __EMSCRIPTEN_major__ == 3
int __main_argc_argv(int count, char **arguments);
int entry(int count, char **arguments) __asm__("main");
int entry(int count, char **arguments) { return __main_argc_argv(count, arguments); }
#endif
