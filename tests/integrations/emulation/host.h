extern int calls;
void count_call();
