/* cache_guard.h: read by CUDA code on the CPU and the GPU alike, to keep compiler caches from mixing up the two.
 *
 * In its direct mode a cache answers from the command line and the files alone, so it would miss a change of
 * WARPCC_TARGET. It gives that mode up, and compares the preprocessor's output, once a header mentions __TIME__. */
