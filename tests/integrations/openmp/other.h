// GCC compiles these.
int rank_seen_by_gcc();
void count_in_gcc(long *total);
