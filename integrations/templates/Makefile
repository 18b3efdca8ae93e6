NVCC = warpcc
NVCCFLAGS = -O2

# `make WARPCC_TARGET=gpu` has a folder of its own, so the two kinds of object never meet.
BUILD = build$(if $(filter gpu,$(WARPCC_TARGET)),-gpu)
OBJECTS = $(patsubst %,$(BUILD)/%.o,$(wildcard *.cu *.cpp))

$(BUILD)/saxpy: $(OBJECTS)
	$(NVCC) $(NVCCFLAGS) $^ -o $@

$(BUILD)/%.o: %
	@mkdir -p $(@D)
	$(NVCC) $(NVCCFLAGS) -MMD -MP -c $< -o $@

.PHONY: clean
clean:
	rm -f $(BUILD)/saxpy $(OBJECTS) $(OBJECTS:.o=.d)

-include $(OBJECTS:.o=.d)
