#include "render/target.h"

#include <glad/gl.h>

static GLuint attach_texture(TargetSpec spec, GLenum attachment) {
    bool depths = attachment == GL_DEPTH_ATTACHMENT;
    GLenum kind = spec.samples ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
    /* Colours are floats, so that what shines can be brighter than white, and bloom. */
    GLenum format = depths ? GL_DEPTH_COMPONENT24 : GL_RGBA16F;
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(kind, texture);
    if (spec.samples) {
        glTexImage2DMultisample(kind, spec.samples, format, spec.width, spec.height, GL_TRUE);
    } else {
        glTexImage2D(kind, 0, (GLint)format, spec.width, spec.height, 0,
                     depths ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, NULL);
        glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, depths ? GL_NEAREST : GL_LINEAR);
        glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, depths ? GL_NEAREST : GL_LINEAR);
        glTexParameteri(kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, kind, texture, 0);
    return texture;
}

void target_resize(Target *target, TargetSpec spec) {
    if (target->width == spec.width && target->height == spec.height) return;
    target_destroy(target);
    *target = (Target){.width = spec.width, .height = spec.height};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (spec.colors) target->colors = attach_texture(spec, GL_COLOR_ATTACHMENT0);
    if (spec.depths) target->depths = attach_texture(spec, GL_DEPTH_ATTACHMENT);
    glDrawBuffer(spec.colors ? GL_COLOR_ATTACHMENT0 : GL_NONE);
    glReadBuffer(spec.colors ? GL_COLOR_ATTACHMENT0 : GL_NONE);
    target->complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void target_destroy(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->colors);
    glDeleteTextures(1, &target->depths);
    *target = (Target){0};
}

void target_bind(const Target *target) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
}
