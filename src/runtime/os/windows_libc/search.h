/* search.h: POSIX's search trees. MinGW has them too, but does not balance them. */
#ifndef WARPCC_WINDOWS_SEARCH_H
#define WARPCC_WINDOWS_SEARCH_H

typedef int TreeOrder(const void *, const void *);

/* A node starts with its key. */
void *tfind(const void *key, void *const *root, TreeOrder *compare);
void *tsearch(const void *key, void **root, TreeOrder *compare);
/* Returns NULL if there was no such key. */
void *tdelete(const void *key, void **root, TreeOrder *compare);

#endif
