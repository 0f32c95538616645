#include "platform/native/gl_context.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stddef.h>

bool gl_context_open(Error *error) {
  if (eglGetCurrentContext() != EGL_NO_CONTEXT) return true;
  EGLDisplay display =
      eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
  if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_ES_API))
    return FAIL(error, ERROR_GPU, "EGL has no headless display: install Mesa's EGL drivers");
  const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
  return (context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) ||
         FAIL(error, ERROR_GPU, "EGL cannot make an OpenGL ES 3 context");
}
