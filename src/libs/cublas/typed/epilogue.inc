/* epilogue.inc: cuBLASLt's activations and their derivatives, on some rows of one column. */

static Matrix vector_in(const Job *job, const Operand *vector)
{
    return (Matrix){item_of(vector, job->item), vector->type, 1};
}

#if IS_COMPLEX
#define activate(...) (void)0 /* there are none for complex numbers */
#else
/* 1 / (1 + exp(-x)), written out so that it is vectorised. */
static inline float logistic(float x)
{
    const float log2_e = 1.44269504F, ln2_high = 0.693359375F, ln2_low = -2.12194440e-4F, shifter = 0x1.8p23F;
    float power = x > 87 ? -87 : x < -88 ? 88 : -x;
    float shifted = power * log2_e + shifter, whole = shifted - shifter;
    float rest = power - whole * ln2_high - whole * ln2_low;
    float series = 1;
#pragma clang loop unroll(full)
    for (int i = 7; i > 0; i--)
        series = 1 + series * (rest * (1.0F / (float)i));
    float exponential = series * float_of_bits((bits_of_float(shifted) + 127) << 23);
    return x < -88 ? 0 : 1 / (1 + exponential);
}

/* GELU in its form with tanh, which is x times the logistic of a cubic. */
#define GELU_LINEAR 1.59576912F /* twice the root of 2 / pi */
#define GELU_CUBIC (0.044715F * GELU_LINEAR)

FOR_EVERY_CPU static void gelu(Element *values, int count)
{
    for (int i = 0; i < count; i++) {
        float x = (float)values[i];
        values[i] *= logistic(x * (GELU_LINEAR + GELU_CUBIC * x * x));
    }
}

FOR_EVERY_CPU static void scale_by_gelu_slope(Element *values, const Element *inputs, int count)
{
    for (int i = 0; i < count; i++) {
        float x = (float)inputs[i], gate = logistic(x * (GELU_LINEAR + GELU_CUBIC * x * x));
        values[i] *= gate + x * gate * (1 - gate) * (GELU_LINEAR + 3 * GELU_CUBIC * x * x);
    }
}

/* `mask` has a bit for each value, lowest first. A forward pass writes it, if it is not NULL. */
FOR_EVERY_CPU static void relu(Element *values, uint8_t *mask, int count)
{
    for (int first = 0; mask && first < count; first += 8) {
        unsigned bits = 0;
        for (int i = 0; i < 8 && first + i < count; i++)
            bits |= (unsigned)(values[first + i] >= 0) << i;
        mask[first / 8] = bits;
    }
    for (int i = 0; i < count; i++)
        values[i] = values[i] < 0 ? 0 : values[i];
}

FOR_EVERY_CPU static void scale_by_relu_slope(Element *values, const uint8_t *mask, int count)
{
    for (int i = 0; i < count; i++)
        values[i] = mask[i / 8] >> i % 8 & 1 ? values[i] : 0;
}

static void activate(const Job *job, Element *values, Span rows, int64_t column, Element *room)
{
    const MatmulCall *matmul = (const MatmulCall *)job->call;
    const Operand *aux = &matmul->aux;
    uint32_t epilogue = matmul->epilogue;
    if (epilogue & (RELU | DRELU)) {
        /* For a mask, steps count bits. */
        uint8_t *mask = epilogue & AUX
                            ? (uint8_t *)aux->at + (job->item * aux->stride + column * aux->step + rows.first) / 8
                            : NULL;
        if (epilogue & RELU)
            relu(values, mask, rows.count);
        else if (mask)
            scale_by_relu_slope(values, mask, rows.count);
    } else if (epilogue & (GELU | DGELU)) {
        Matrix inputs = matrix_of(aux, item_of(aux, job->item), CUBLAS_OP_N);
        if (epilogue & GELU && epilogue & AUX)
            store_column(inputs, rows, column, values);
        if (epilogue & GELU)
            gelu(values, rows.count);
        else
            scale_by_gelu_slope(values, view_column(room, inputs, rows, column), rows.count);
    }
}
#endif
