/* Linked into every program that is built with the sanitizers. Once an OpenGL driver is unloaded,
 * all that its globals pointed to looks leaked, so here nothing is unloaded. */
int dlclose(void *library);

int dlclose(void *library) {
    (void)library;
    return 0;
}
