; callbacks.ll: calls a program's callbacks for complex numbers. Device functions pass structs as NVPTX's IR does, which
; no C declaration can say. Each function here has the declaration `Caller` in staging.c.
; The index is a size_t, which is passed as a pointer is on every target.

%float2 = type { float, float }
%double2 = type { double, double }

define void @call_load_complex(ptr %function, ptr %array, ptr %index, ptr %value, ptr %context, ptr %shared) {
  %loaded = call %float2 %function(ptr %array, ptr %index, ptr %context, ptr %shared)
  store %float2 %loaded, ptr %value
  ret void
}

define void @call_load_double_complex(ptr %function, ptr %array, ptr %index, ptr %value, ptr %context, ptr %shared) {
  %loaded = call %double2 %function(ptr %array, ptr %index, ptr %context, ptr %shared)
  store %double2 %loaded, ptr %value
  ret void
}

define void @call_store_complex(ptr %function, ptr %array, ptr %index, ptr %value, ptr %context, ptr %shared) {
  call void %function(ptr %array, ptr %index, ptr byval(%float2) align 8 %value, ptr %context, ptr %shared)
  ret void
}

define void @call_store_double_complex(ptr %function, ptr %array, ptr %index, ptr %value, ptr %context, ptr %shared) {
  call void %function(ptr %array, ptr %index, ptr byval(%double2) align 16 %value, ptr %context, ptr %shared)
  ret void
}
