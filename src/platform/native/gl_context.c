#include "platform/native/gl_context.h"

#include "core/text.h"
#include "render/gl.h"
#include "render/gpu.h"
#include "render/live.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <string.h>

bool gl_context_open(Error *error) {
  if (eglGetCurrentContext() != EGL_NO_CONTEXT) return true;
  EGLDisplay display =
      eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
  if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_ES_API))
    return FAIL(error, ERROR_GPU, "EGL has no headless display: install Mesa's EGL drivers");
  const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
  return (context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) ||
         FAIL(error, ERROR_GPU, "EGL cannot make an OpenGL ES 3 context");
}

bool gpu_enable_extension(const char *, const char *es_name) {
  GLint count = 0;
  glGetIntegerv(GL_NUM_EXTENSIONS, &count);
  for (GLuint i = 0; i < (GLuint)count; i++)
    if (same_text((const char *)glGetStringi(GL_EXTENSIONS, i) + strlen("GL_"), es_name))
      return true;
  return false;
}

bool gpu_is_llvmpipe() { return strstr((const char *)glGetString(GL_RENDERER), "llvmpipe"); }

// Native programs announce no video, so nothing calls this.
void live_upload() {}
