// A kernel may not call a host function, although on a CPU it could.
// error: lang-host-call-from-kernel.cu:6:
// error: on_host
int on_host() { return 1; }

__global__ void call(int *out) { *out = on_host(); }

int main() { call<<<1, 1>>>(nullptr); }
