/* The C interface: a request as JSON text goes in, and its answer as JSON text comes out. */
#ifndef FEWEST_H
#define FEWEST_H

#ifdef __cplusplus
extern "C" {
#endif

/* Never null, and safe to call from several threads. A fault is {"error": "..."}. Free the answer with fewest_free. */
char* fewest_call(const char* request);
/* Null is allowed. */
void fewest_free(char* answer);

#ifdef __cplusplus
}
#endif

#endif
