/* transform.h: a batch of transforms in up to three dimensions, done as lines along one axis after another. */
#ifndef WARPCC_CUFFT_TRANSFORM_H
#define WARPCC_CUFFT_TRANSFORM_H

#include "libs/cufft/recipe.h"

enum { MOST_RANK = 3, MOST_AXES = MOST_RANK + 1 };

/* Axis 0 is the batch. Of real numbers' spectrum, only half of the last axis and one more are kept. */
typedef struct {
    int rank;
    size_t lengths[MOST_AXES];
    Domain domain;
    bool is_double;
} Shape;

/* Strides count elements. */
typedef struct {
    bool is_real;
    size_t counts[MOST_AXES];
    ptrdiff_t strides[MOST_AXES];
} Layout;

typedef struct {
    void *start;
    Layout layout;
} Array;

typedef struct {
    Shape shape;
    Recipe recipes[MOST_AXES];
    size_t work_bytes;
} Transform;

/* Elements with no gaps between them, but that `is_padded` makes real rows as long as their spectra. */
Layout layout_packed(const Shape *shape, bool is_output, bool is_padded);
/* Whether each row of one lies where that row of the other does, so that they can be one array. */
bool layouts_coincide(const Shape *shape, const Layout *input, const Layout *output);

/* Chooses recipes that suit the layouts, and so `work_bytes`. Any other layouts work too. */
Transform transform_sketch(const Shape *shape, const Layout *input, const Layout *output);
bool transform_make_tables(Transform *transform);
void transform_destroy(Transform *transform);

/* The transform must outlive the work. From complex to real in several dimensions, it overwrites its input. */
cudaError_t transform_submit(const Transform *transform, const Array *input, const Array *output, bool is_inverse,
                             void *work_area, cudaStream_t stream);

#endif
