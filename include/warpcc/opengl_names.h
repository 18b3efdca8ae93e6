/* opengl_names.h: programs expect OpenGL's names from the headers that share its objects. Those need none themselves:
 * GLuint and GLenum are unsigned. */
#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#elif __has_include(<OpenGL/gl.h>)
#include <OpenGL/gl.h>
#endif
