#define OWN(name) gcc_##name
extern int wrong;
extern volatile long long wide;

typedef long long __attribute__((vector_size(16))) type0_1;
typedef struct { void* m0; type0_1 m1; } type0_2;
typedef struct { long long m0 : 51; } type0_3;
type0_2 OWN(callee0)(long p0, double p1, type0_3 p2, long p3, long p4, long p5, long p6, long p7, long p8, long p9, double p10) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != 1291.25;
  wrong |= p2.m0 != -328533164953857;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  wrong |= p8 != (long)0x8ff34785f99edcbd;
  wrong |= p9 != (long)0xae2ac13ef8e8d8d3;
  wrong |= p10 != 55.25;
  type0_2 result = {};
  result.m0 = (void*)0x754cda58;
  result.m1[0] = (long long)0x88d12e6bf6c8cd91;
  result.m1[1] = (long long)0xa708a824f612c9a7;
  return result;
}
void OWN(caller0)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  double p1 = 1291.25;
  type0_3 p2 = {};
  p2.m0 = -328533164953857;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  long p8 = (long)0x8ff34785f99edcbd;
  long p9 = (long)0xae2ac13ef8e8d8d3;
  double p10 = 55.25;
  type0_2 result = ((__typeof__(&OWN(callee0)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  wrong |= result.m0 != (void*)0x754cda58;
  wrong |= result.m1[0] != (long long)0x88d12e6bf6c8cd91;
  wrong |= result.m1[1] != (long long)0xa708a824f612c9a7;
}

typedef struct { unsigned long long m0; unsigned long long m1; } type1_1;
typedef struct { unsigned long long m0; unsigned long long m1; float _Complex m2; void* m3; } type1_2;
type1_1 OWN(callee1)(double p0, type1_2 p1, unsigned long long p2, float _Complex p3, double p4) {
  wrong |= p0 != 5029.25;
  wrong |= p1.m0 != (unsigned long long)0xbc6ef372fe94f8ab;
  wrong |= p1.m1 != (unsigned long long)0xdaa66d2cfddff4bf;
  wrong |= __real__ p1.m2 != 6645.25;
  wrong |= __imag__ p1.m2 != 9929.25;
  wrong |= p1.m3 != (void*)0x5aa66d2c;
  wrong |= p2 != (unsigned long long)0xd3845412fb09e493;
  wrong |= __real__ p3 != 1417.25;
  wrong |= __imag__ p3 != 4701.25;
  wrong |= p4 != 963.25;
  type1_1 result = {};
  result.m0 = (unsigned long long)0xcc623af8f833d4e7;
  result.m1 = (unsigned long long)0xea99b4b1f77dd0fd;
  return result;
}
void OWN(caller1)(void (*callee)(void)) {
  double p0 = 5029.25;
  type1_2 p1 = {};
  p1.m0 = (unsigned long long)0xbc6ef372fe94f8ab;
  p1.m1 = (unsigned long long)0xdaa66d2cfddff4bf;
  __real__ p1.m2 = 6645.25;
  __imag__ p1.m2 = 9929.25;
  p1.m3 = (void*)0x5aa66d2c;
  unsigned long long p2 = (unsigned long long)0xd3845412fb09e493;
  float _Complex p3 = 0;
  __real__ p3 = 1417.25;
  __imag__ p3 = 4701.25;
  double p4 = 963.25;
  type1_1 result = ((__typeof__(&OWN(callee1)))callee)(p0, p1, p2, p3, p4);
  wrong |= result.m0 != (unsigned long long)0xcc623af8f833d4e7;
  wrong |= result.m1 != (unsigned long long)0xea99b4b1f77dd0fd;
}

typedef struct { double m0; double m1; double m2; } type2_1;
typedef struct { double m0; } type2_2;
typedef struct { double m0; } type2_3;
typedef struct { double m0; double m1; double m2; double m3; } type2_4;
void OWN(callee2)(double p0, double p1, double p2, type2_1 p3, double p4, ...) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3.m0 != 6645.25;
  wrong |= p3.m1 != 9929.25;
  wrong |= p3.m2 != 6191.25;
  wrong |= p4 != 5155.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p4);
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 1417.25;
  double p6 = __builtin_va_arg(rest, double);
  wrong |= p6 != 4701.25;
  type2_2 p7 = __builtin_va_arg(rest, type2_2);
  wrong |= p7.m0 != 963.25;
  double p8 = __builtin_va_arg(rest, double);
  wrong |= p8 != 55.25;
  type2_3 p9 = __builtin_va_arg(rest, type2_3);
  wrong |= p9.m0 != 6317.25;
  type2_4 p10 = __builtin_va_arg(rest, type2_4);
  wrong |= p10.m0 != 9729.25;
  wrong |= p10.m1 != 5991.25;
  wrong |= p10.m2 != 5083.25;
  wrong |= p10.m3 != 1345.25;
  int p11 = __builtin_va_arg(rest, int);
  wrong |= (wide = p11, wide) != (int)0x81af1551f3f2bde5;
  __builtin_va_end(rest);
}
void OWN(caller2)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  type2_1 p3 = {};
  p3.m0 = 6645.25;
  p3.m1 = 9929.25;
  p3.m2 = 6191.25;
  double p4 = 5155.25;
  double p5 = 1417.25;
  double p6 = 4701.25;
  type2_2 p7 = {};
  p7.m0 = 963.25;
  double p8 = 55.25;
  type2_3 p9 = {};
  p9.m0 = 6317.25;
  type2_4 p10 = {};
  p10.m0 = 9729.25;
  p10.m1 = 5991.25;
  p10.m2 = 5083.25;
  p10.m3 = 1345.25;
  int p11 = (int)0x81af1551f3f2bde5;
  ((__typeof__(&OWN(callee2)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}

typedef struct { double m0; } type3_1;
void OWN(callee3)(double p0, double p1, double p2, double p3, type3_1 p4, double p5) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4.m0 != 9929.25;
  wrong |= p5 != 6191.25;
}
void OWN(caller3)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  type3_1 p4 = {};
  p4.m0 = 9929.25;
  double p5 = 6191.25;
  ((__typeof__(&OWN(callee3)))callee)(p0, p1, p2, p3, p4, p5);
}

typedef struct { double m0; double m1; } type4_1;
typedef struct { double m0; type4_1 m1; double m2; } type4_2;
typedef struct { double m0; double m1; double m2; double m3; } type4_3;
typedef struct { type4_3 m0; double m1; double m2; double m3; double m4; } type4_4;
typedef struct { double m0; type4_4 m1; } type4_5;
typedef struct { double m0; double m1; } type4_6;
type4_2 OWN(callee4)(double p0, type4_5 p1, double p2, double p3, double p4, double p5, double p6, type4_6 p7, double p8) {
  wrong |= p0 != 5029.25;
  wrong |= p1.m0 != 1291.25;
  wrong |= p1.m1.m0.m0 != 383.25;
  wrong |= p1.m1.m0.m1 != 6645.25;
  wrong |= p1.m1.m0.m2 != 9929.25;
  wrong |= p1.m1.m0.m3 != 6191.25;
  wrong |= p1.m1.m1 != 5155.25;
  wrong |= p1.m1.m2 != 1417.25;
  wrong |= p1.m1.m3 != 4701.25;
  wrong |= p1.m1.m4 != 963.25;
  wrong |= p2 != 55.25;
  wrong |= p3 != 6317.25;
  wrong |= p4 != 9729.25;
  wrong |= p5 != 5991.25;
  wrong |= p6 != 5083.25;
  wrong |= p7.m0 != 1345.25;
  wrong |= p7.m1 != 4629.25;
  wrong |= p8 != 891.25;
  type4_2 result = {};
  result.m0 = 9855.25;
  result.m1.m0 = 6117.25;
  result.m1.m1 = 5209.25;
  result.m2 = 5663.25;
  return result;
}
void OWN(caller4)(void (*callee)(void)) {
  double p0 = 5029.25;
  type4_5 p1 = {};
  p1.m0 = 1291.25;
  p1.m1.m0.m0 = 383.25;
  p1.m1.m0.m1 = 6645.25;
  p1.m1.m0.m2 = 9929.25;
  p1.m1.m0.m3 = 6191.25;
  p1.m1.m1 = 5155.25;
  p1.m1.m2 = 1417.25;
  p1.m1.m3 = 4701.25;
  p1.m1.m4 = 963.25;
  double p2 = 55.25;
  double p3 = 6317.25;
  double p4 = 9729.25;
  double p5 = 5991.25;
  double p6 = 5083.25;
  type4_6 p7 = {};
  p7.m0 = 1345.25;
  p7.m1 = 4629.25;
  double p8 = 891.25;
  type4_2 result = ((__typeof__(&OWN(callee4)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  wrong |= result.m0 != 9855.25;
  wrong |= result.m1.m0 != 6117.25;
  wrong |= result.m1.m1 != 5209.25;
  wrong |= result.m2 != 5663.25;
}

typedef struct { short m0; short m1; short m2; short m3; short m4; } type5_1;
void OWN(callee5)(type5_1 p0, short p1, short p2, int p3) {
  wrong |= p0.m0 != (short)0x9e3779b9ff4afc95;
  wrong |= p0.m1 != (short)0xbc6ef372fe94f8ab;
  wrong |= p0.m2 != (short)0xdaa66d2cfddff4bf;
  wrong |= p0.m3 != (short)0xf8dde6e5fd29f0d5;
  wrong |= p0.m4 != (short)0x9715609ffc74ece9;
  wrong |= (wide = p1, wide) != (short)0xb54cda58fbbee8ff;
  wrong |= (wide = p2, wide) != (short)0xd3845412fb09e493;
  wrong |= (wide = p3, wide) != (int)0xf1bbcdcbfa53e0a9;
}
void OWN(caller5)(void (*callee)(void)) {
  type5_1 p0 = {};
  p0.m0 = (short)0x9e3779b9ff4afc95;
  p0.m1 = (short)0xbc6ef372fe94f8ab;
  p0.m2 = (short)0xdaa66d2cfddff4bf;
  p0.m3 = (short)0xf8dde6e5fd29f0d5;
  p0.m4 = (short)0x9715609ffc74ece9;
  short p1 = (short)0xb54cda58fbbee8ff;
  short p2 = (short)0xd3845412fb09e493;
  int p3 = (int)0xf1bbcdcbfa53e0a9;
  ((__typeof__(&OWN(callee5)))callee)(p0, p1, p2, p3);
}

typedef struct { float m0; } type6_1;
typedef struct { float m0[2]; type6_1 m1[2]; } type6_2;
typedef struct { float m0[4]; float m1[1]; } type6_3;
typedef struct { float m0; float m1[4]; float m2[1]; } type6_4;
typedef union { float m0; type6_4 m1; } type6_5;
float OWN(callee6)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, type6_2 p7, type6_3 p8, type6_5 p9, int p10) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7.m0[0] != 1417.25;
  wrong |= p7.m0[1] != 4701.25;
  wrong |= p7.m1[0].m0 != 963.25;
  wrong |= p7.m1[1].m0 != 55.25;
  wrong |= p8.m0[0] != 6317.25;
  wrong |= p8.m0[1] != 9729.25;
  wrong |= p8.m0[2] != 5991.25;
  wrong |= p8.m0[3] != 5083.25;
  wrong |= p8.m1[0] != 1345.25;
  wrong |= p9.m0 != 4629.25;
  wrong |= (wide = p10, wide) != (int)0x9fe68f0af33cb9fb;
  float result = 9855.25;
  return result;
}
void OWN(caller6)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  type6_2 p7 = {};
  p7.m0[0] = 1417.25;
  p7.m0[1] = 4701.25;
  p7.m1[0].m0 = 963.25;
  p7.m1[1].m0 = 55.25;
  type6_3 p8 = {};
  p8.m0[0] = 6317.25;
  p8.m0[1] = 9729.25;
  p8.m0[2] = 5991.25;
  p8.m0[3] = 5083.25;
  p8.m1[0] = 1345.25;
  type6_5 p9 = {};
  p9.m0 = 4629.25;
  int p10 = (int)0x9fe68f0af33cb9fb;
  float result = ((__typeof__(&OWN(callee6)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  wrong |= result != 9855.25;
}

typedef struct { int m0 : 20; long double _Complex m1; } type7_1;
void OWN(callee7)(int p0, long double _Complex p1, type7_1 p2, ...) {
  wrong |= (wide = p0, wide) != (int)0x9e3779b9ff4afc95;
  wrong |= __real__ p1 != 1291.25;
  wrong |= __imag__ p1 != 383.25;
  wrong |= p2.m0 != -29218;
  wrong |= __real__ p2.m1 != 9929.25;
  wrong |= __imag__ p2.m1 != 6191.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p2);
  long double _Complex p3 = __builtin_va_arg(rest, long double _Complex);
  wrong |= __real__ p3 != 5155.25;
  wrong |= __imag__ p3 != 1417.25;
  int p4 = __builtin_va_arg(rest, int);
  wrong |= (wide = p4, wide) != (int)0x8ff34785f99edcbd;
  __builtin_va_end(rest);
}
void OWN(caller7)(void (*callee)(void)) {
  int p0 = (int)0x9e3779b9ff4afc95;
  long double _Complex p1 = 0;
  __real__ p1 = 1291.25;
  __imag__ p1 = 383.25;
  type7_1 p2 = {};
  p2.m0 = -29218;
  __real__ p2.m1 = 9929.25;
  __imag__ p2.m1 = 6191.25;
  long double _Complex p3 = 0;
  __real__ p3 = 5155.25;
  __imag__ p3 = 1417.25;
  int p4 = (int)0x8ff34785f99edcbd;
  ((__typeof__(&OWN(callee7)))callee)(p0, p1, p2, p3, p4);
}

typedef struct __attribute__((packed)) __attribute__((aligned(16))) { void* m0; short m1 : 13; } type8_1;
typedef double __attribute__((vector_size(16))) type8_2;
typedef struct { type8_2 m0; } type8_3;
typedef struct __attribute__((aligned(16))) { type8_3 m0; void* m1; void* m2; void* m3; long long m4 : 62; } type8_4;
type8_1 OWN(callee8)(type8_4 p0, double p1) {
  wrong |= p0.m0.m0[0] != 5029.25;
  wrong |= p0.m0.m0[1] != 1291.25;
  wrong |= p0.m1 != (void*)0x6d533696;
  wrong |= p0.m2 != (void*)0x7c6ef372;
  wrong |= p0.m3 != (void*)0x4b8ab04f;
  wrong |= p0.m4 != -1345671844724753857;
  wrong |= p1 != 5155.25;
  type8_1 result = {};
  result.m0 = (void*)0x78dde6e5;
  result.m1 = -3586;
  return result;
}
void OWN(caller8)(void (*callee)(void)) {
  type8_4 p0 = {};
  p0.m0.m0[0] = 5029.25;
  p0.m0.m0[1] = 1291.25;
  p0.m1 = (void*)0x6d533696;
  p0.m2 = (void*)0x7c6ef372;
  p0.m3 = (void*)0x4b8ab04f;
  p0.m4 = -1345671844724753857;
  double p1 = 5155.25;
  type8_1 result = ((__typeof__(&OWN(callee8)))callee)(p0, p1);
  wrong |= result.m0 != (void*)0x78dde6e5;
  wrong |= result.m1 != -3586;
}

typedef struct { double m0; signed char m1; signed char m2; signed char _Complex m3; double m4; } type9_1;
signed char _Complex OWN(callee9)(type9_1 p0, double p1) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p0.m1 != (signed char)0xbc6ef372fe94f8ab;
  wrong |= p0.m2 != (signed char)0xdaa66d2cfddff4bf;
  wrong |= __real__ p0.m3 != (signed char)0xf8dde6e5fd29f0d5;
  wrong |= __imag__ p0.m3 != (signed char)0x9715609ffc74ece9;
  wrong |= p0.m4 != 6191.25;
  wrong |= p1 != 5155.25;
  signed char _Complex result = 0;
  __real__ result = (signed char)0xf1bbcdcbfa53e0a9;
  __imag__ result = (signed char)0x8ff34785f99edcbd;
  return result;
}
void OWN(caller9)(void (*callee)(void)) {
  type9_1 p0 = {};
  p0.m0 = 5029.25;
  p0.m1 = (signed char)0xbc6ef372fe94f8ab;
  p0.m2 = (signed char)0xdaa66d2cfddff4bf;
  __real__ p0.m3 = (signed char)0xf8dde6e5fd29f0d5;
  __imag__ p0.m3 = (signed char)0x9715609ffc74ece9;
  p0.m4 = 6191.25;
  double p1 = 5155.25;
  signed char _Complex result = ((__typeof__(&OWN(callee9)))callee)(p0, p1);
  wrong |= __real__ result != (signed char)0xf1bbcdcbfa53e0a9;
  wrong |= __imag__ result != (signed char)0x8ff34785f99edcbd;
}

typedef struct { float m0; float m1; } type10_1;
typedef union { float m0; float m1; } type10_2;
typedef struct { type10_1 m0; type10_2 m1; float m2; } type10_3;
typedef union { float m0; float m1; float m2; } type10_4;
typedef struct { float m0; } type10_5;
typedef struct { type10_5 m0; } type10_6;
typedef struct { float m0; float m1; float m2; } type10_7;
float OWN(callee10)(long p0, type10_3 p1, type10_4 p2, type10_6 p3, type10_7 p4, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1.m0.m0 != 1291.25;
  wrong |= p1.m0.m1 != 383.25;
  wrong |= p1.m1.m0 != 6645.25;
  wrong |= p1.m2 != 9929.25;
  wrong |= p2.m0 != 6191.25;
  wrong |= p3.m0.m0 != 5155.25;
  wrong |= p4.m0 != 1417.25;
  wrong |= p4.m1 != 4701.25;
  wrong |= p4.m2 != 963.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p4);
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 55.25;
  __builtin_va_end(rest);
  float result = 6317.25;
  return result;
}
void OWN(caller10)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  type10_3 p1 = {};
  p1.m0.m0 = 1291.25;
  p1.m0.m1 = 383.25;
  p1.m1.m0 = 6645.25;
  p1.m2 = 9929.25;
  type10_4 p2 = {};
  p2.m0 = 6191.25;
  type10_6 p3 = {};
  p3.m0.m0 = 5155.25;
  type10_7 p4 = {};
  p4.m0 = 1417.25;
  p4.m1 = 4701.25;
  p4.m2 = 963.25;
  double p5 = 55.25;
  float result = ((__typeof__(&OWN(callee10)))callee)(p0, p1, p2, p3, p4, p5);
  wrong |= result != 6317.25;
}

void OWN(callee11)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, double p8, double p9, double p10, double p11, double p12, double p13, double p14, double p15, double p16, float p17, double p18) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  wrong |= p8 != 4701.25;
  wrong |= p9 != 963.25;
  wrong |= p10 != 55.25;
  wrong |= p11 != 6317.25;
  wrong |= p12 != 9729.25;
  wrong |= p13 != 5991.25;
  wrong |= p14 != 5083.25;
  wrong |= p15 != 1345.25;
  wrong |= p16 != 4629.25;
  wrong |= p17 != 891.25;
  wrong |= p18 != 9855.25;
}
void OWN(caller11)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  double p8 = 4701.25;
  double p9 = 963.25;
  double p10 = 55.25;
  double p11 = 6317.25;
  double p12 = 9729.25;
  double p13 = 5991.25;
  double p14 = 5083.25;
  double p15 = 1345.25;
  double p16 = 4629.25;
  float p17 = 891.25;
  double p18 = 9855.25;
  ((__typeof__(&OWN(callee11)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18);
}

typedef struct { float m0; signed char m1 : 3; } type12_1;
typedef struct __attribute__((packed)) { long double m0; _Bool m1 : 1; type12_1 m2; long double m3; float m4; } type12_2;
void OWN(callee12)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, float p8, type12_2 p9, int p10) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  wrong |= p8 != 4701.25;
  wrong |= p9.m0 != 963.25;
  wrong |= p9.m1 != 1;
  wrong |= p9.m2.m0 != 6317.25;
  wrong |= p9.m2.m1 != -4;
  wrong |= p9.m3 != 5991.25;
  wrong |= p9.m4 != 5083.25;
  wrong |= (wide = p10, wide) != (int)0xe3779b97f4a7c1d1;
}
void OWN(caller12)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  float p8 = 4701.25;
  type12_2 p9 = {};
  p9.m0 = 963.25;
  p9.m1 = 1;
  p9.m2.m0 = 6317.25;
  p9.m2.m1 = -4;
  p9.m3 = 5991.25;
  p9.m4 = 5083.25;
  int p10 = (int)0xe3779b97f4a7c1d1;
  ((__typeof__(&OWN(callee12)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}

long double _Complex OWN(callee13)(long double _Complex p0, long double _Complex p1, long double _Complex p2, int p3) {
  wrong |= __real__ p0 != 5029.25;
  wrong |= __imag__ p0 != 1291.25;
  wrong |= __real__ p1 != 383.25;
  wrong |= __imag__ p1 != 6645.25;
  wrong |= __real__ p2 != 9929.25;
  wrong |= __imag__ p2 != 6191.25;
  wrong |= (wide = p3, wide) != (int)0xd3845412fb09e493;
  long double _Complex result = 0;
  __real__ result = 1417.25;
  __imag__ result = 4701.25;
  return result;
}
void OWN(caller13)(void (*callee)(void)) {
  long double _Complex p0 = 0;
  __real__ p0 = 5029.25;
  __imag__ p0 = 1291.25;
  long double _Complex p1 = 0;
  __real__ p1 = 383.25;
  __imag__ p1 = 6645.25;
  long double _Complex p2 = 0;
  __real__ p2 = 9929.25;
  __imag__ p2 = 6191.25;
  int p3 = (int)0xd3845412fb09e493;
  long double _Complex result = ((__typeof__(&OWN(callee13)))callee)(p0, p1, p2, p3);
  wrong |= __real__ result != 1417.25;
  wrong |= __imag__ result != 4701.25;
}

void OWN(callee14)(double p0, __int128 p1, double p2, ...) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != ((__int128)0x2f1bbcdcbfa53e2a << 64 | 0xbc6ef372fe94f8ab);
  wrong |= p2 != 383.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p2);
  double p3 = __builtin_va_arg(rest, double);
  wrong |= p3 != 6645.25;
  double p4 = __builtin_va_arg(rest, double);
  wrong |= p4 != 9929.25;
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 6191.25;
  double p6 = __builtin_va_arg(rest, double);
  wrong |= p6 != 5155.25;
  __builtin_va_end(rest);
}
void OWN(caller14)(void (*callee)(void)) {
  double p0 = 5029.25;
  __int128 p1 = ((__int128)0x2f1bbcdcbfa53e2a << 64 | 0xbc6ef372fe94f8ab);
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  ((__typeof__(&OWN(callee14)))callee)(p0, p1, p2, p3, p4, p5, p6);
}

typedef struct { float m0; } type15_1;
void OWN(callee15)(double p0, double p1, type15_1 p2, int p3) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2.m0 != 383.25;
  wrong |= (wide = p3, wide) != (int)0xf8dde6e5fd29f0d5;
}
void OWN(caller15)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  type15_1 p2 = {};
  p2.m0 = 383.25;
  int p3 = (int)0xf8dde6e5fd29f0d5;
  ((__typeof__(&OWN(callee15)))callee)(p0, p1, p2, p3);
}

typedef struct __attribute__((packed)) { double m0; unsigned m1 : 18; double m2; double m3; } type16_1;
typedef struct { double m0; double m1; int m2 : 15; short m3 : 11; } type16_2;
type16_1 OWN(callee16)(double p0, double p1, double p2, double p3, type16_2 p4, double p5, double p6) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4.m0 != 9929.25;
  wrong |= p4.m1 != 6191.25;
  wrong |= p4.m2 != -5694;
  wrong |= p4.m3 != -115;
  wrong |= p5 != 4701.25;
  wrong |= p6 != 963.25;
  type16_1 result = {};
  result.m0 = 55.25;
  result.m1 = 0x3aa66;
  result.m2 = 9729.25;
  result.m3 = 5991.25;
  return result;
}
void OWN(caller16)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  type16_2 p4 = {};
  p4.m0 = 9929.25;
  p4.m1 = 6191.25;
  p4.m2 = -5694;
  p4.m3 = -115;
  double p5 = 4701.25;
  double p6 = 963.25;
  type16_1 result = ((__typeof__(&OWN(callee16)))callee)(p0, p1, p2, p3, p4, p5, p6);
  wrong |= result.m0 != 55.25;
  wrong |= result.m1 != 0x3aa66;
  wrong |= result.m2 != 9729.25;
  wrong |= result.m3 != 5991.25;
}

typedef union { _Bool m0; unsigned short m1; _Bool m2; _Bool m3; } type17_1;
typedef struct { float m0; float m1; } type17_2;
void OWN(callee17)(type17_1 p0, double p1, double p2, double p3, double p4, double p5, ...) {
  wrong |= p0.m0 != 1;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p5);
  double p6 = __builtin_va_arg(rest, double);
  wrong |= p6 != 5155.25;
  double p7 = __builtin_va_arg(rest, double);
  wrong |= p7 != 1417.25;
  double p8 = __builtin_va_arg(rest, double);
  wrong |= p8 != 4701.25;
  type17_2 p9 = __builtin_va_arg(rest, type17_2);
  wrong |= p9.m0 != 963.25;
  wrong |= p9.m1 != 55.25;
  long p10 = __builtin_va_arg(rest, long);
  wrong |= p10 != (long)0xea99b4b1f77dd0fd;
  int p11 = __builtin_va_arg(rest, int);
  wrong |= (wide = p11, wide) != (int)0x88d12e6bf6c8cd91;
  __builtin_va_end(rest);
}
void OWN(caller17)(void (*callee)(void)) {
  type17_1 p0 = {};
  p0.m0 = 1;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  double p8 = 4701.25;
  type17_2 p9 = {};
  p9.m0 = 963.25;
  p9.m1 = 55.25;
  long p10 = (long)0xea99b4b1f77dd0fd;
  int p11 = (int)0x88d12e6bf6c8cd91;
  ((__typeof__(&OWN(callee17)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}

typedef struct { long long m0; long long m1; } type18_1;
typedef struct { type18_1 m0; long long m1; long long m2; long long m3; } type18_2;
typedef struct { long long m0; long long m1; long long m2; } type18_3;
typedef struct { long long m0; type18_3 m1; } type18_4;
typedef struct { long long m0; long long m1; long long m2; type18_4 m3; } type18_5;
type18_2 OWN(callee18)(type18_5 p0, long long p1, long long p2, long long p3, double p4) {
  wrong |= p0.m0 != (long long)0x9e3779b9ff4afc95;
  wrong |= p0.m1 != (long long)0xbc6ef372fe94f8ab;
  wrong |= p0.m2 != (long long)0xdaa66d2cfddff4bf;
  wrong |= p0.m3.m0 != (long long)0xf8dde6e5fd29f0d5;
  wrong |= p0.m3.m1.m0 != (long long)0x9715609ffc74ece9;
  wrong |= p0.m3.m1.m1 != (long long)0xb54cda58fbbee8ff;
  wrong |= p0.m3.m1.m2 != (long long)0xd3845412fb09e493;
  wrong |= p1 != (long long)0xf1bbcdcbfa53e0a9;
  wrong |= p2 != (long long)0x8ff34785f99edcbd;
  wrong |= p3 != (long long)0xae2ac13ef8e8d8d3;
  wrong |= p4 != 55.25;
  type18_2 result = {};
  result.m0.m0 = (long long)0xea99b4b1f77dd0fd;
  result.m0.m1 = (long long)0x88d12e6bf6c8cd91;
  result.m1 = (long long)0xa708a824f612c9a7;
  result.m2 = (long long)0xc54021def55dc5bb;
  result.m3 = (long long)0xe3779b97f4a7c1d1;
  return result;
}
void OWN(caller18)(void (*callee)(void)) {
  type18_5 p0 = {};
  p0.m0 = (long long)0x9e3779b9ff4afc95;
  p0.m1 = (long long)0xbc6ef372fe94f8ab;
  p0.m2 = (long long)0xdaa66d2cfddff4bf;
  p0.m3.m0 = (long long)0xf8dde6e5fd29f0d5;
  p0.m3.m1.m0 = (long long)0x9715609ffc74ece9;
  p0.m3.m1.m1 = (long long)0xb54cda58fbbee8ff;
  p0.m3.m1.m2 = (long long)0xd3845412fb09e493;
  long long p1 = (long long)0xf1bbcdcbfa53e0a9;
  long long p2 = (long long)0x8ff34785f99edcbd;
  long long p3 = (long long)0xae2ac13ef8e8d8d3;
  double p4 = 55.25;
  type18_2 result = ((__typeof__(&OWN(callee18)))callee)(p0, p1, p2, p3, p4);
  wrong |= result.m0.m0 != (long long)0xea99b4b1f77dd0fd;
  wrong |= result.m0.m1 != (long long)0x88d12e6bf6c8cd91;
  wrong |= result.m1 != (long long)0xa708a824f612c9a7;
  wrong |= result.m2 != (long long)0xc54021def55dc5bb;
  wrong |= result.m3 != (long long)0xe3779b97f4a7c1d1;
}

typedef struct { long long m0; long long m1; unsigned long long m2; unsigned long long m3; } type19_1;
typedef struct { float m0; float m1; } type19_2;
typedef struct { void* m0; } type19_3;
typedef struct __attribute__((packed)) { float m0; type19_3 m1; } type19_4;
void OWN(callee19)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, type19_1 p8, type19_2 p9, type19_4 p10, _Bool p11, double p12) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  wrong |= p8.m0 != (long long)0x8ff34785f99edcbd;
  wrong |= p8.m1 != (long long)0xae2ac13ef8e8d8d3;
  wrong |= p8.m2 != (unsigned long long)0xcc623af8f833d4e7;
  wrong |= p8.m3 != (unsigned long long)0xea99b4b1f77dd0fd;
  wrong |= p9.m0 != 9729.25;
  wrong |= p9.m1 != 5991.25;
  wrong |= p10.m0 != 5083.25;
  wrong |= p10.m1.m0 != (void*)0x71bbcdcb;
  wrong |= (wide = p11, wide) != 1;
  wrong |= p12 != 891.25;
}
void OWN(caller19)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  type19_1 p8 = {};
  p8.m0 = (long long)0x8ff34785f99edcbd;
  p8.m1 = (long long)0xae2ac13ef8e8d8d3;
  p8.m2 = (unsigned long long)0xcc623af8f833d4e7;
  p8.m3 = (unsigned long long)0xea99b4b1f77dd0fd;
  type19_2 p9 = {};
  p9.m0 = 9729.25;
  p9.m1 = 5991.25;
  type19_4 p10 = {};
  p10.m0 = 5083.25;
  p10.m1.m0 = (void*)0x71bbcdcb;
  _Bool p11 = 1;
  double p12 = 891.25;
  ((__typeof__(&OWN(callee19)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
}

typedef struct { _Bool m0; } type20_1;
type20_1 OWN(callee20)(_Bool p0, int p1) {
  wrong |= (wide = p0, wide) != 1;
  wrong |= (wide = p1, wide) != (int)0xbc6ef372fe94f8ab;
  type20_1 result = {};
  result.m0 = 1;
  return result;
}
void OWN(caller20)(void (*callee)(void)) {
  _Bool p0 = 1;
  int p1 = (int)0xbc6ef372fe94f8ab;
  type20_1 result = ((__typeof__(&OWN(callee20)))callee)(p0, p1);
  wrong |= result.m0 != 1;
}

void OWN(callee21)(int p0, int p1, int p2) {
  wrong |= (wide = p0, wide) != (int)0x9e3779b9ff4afc95;
  wrong |= (wide = p1, wide) != (int)0xbc6ef372fe94f8ab;
  wrong |= (wide = p2, wide) != (int)0xdaa66d2cfddff4bf;
}
void OWN(caller21)(void (*callee)(void)) {
  int p0 = (int)0x9e3779b9ff4afc95;
  int p1 = (int)0xbc6ef372fe94f8ab;
  int p2 = (int)0xdaa66d2cfddff4bf;
  ((__typeof__(&OWN(callee21)))callee)(p0, p1, p2);
}

void OWN(callee22)(long p0, long p1, long p2, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  __builtin_va_list rest;
  __builtin_va_start(rest, p2);
  long p3 = __builtin_va_arg(rest, long);
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  long p4 = __builtin_va_arg(rest, long);
  wrong |= p4 != (long)0x9715609ffc74ece9;
  long p5 = __builtin_va_arg(rest, long);
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  long p6 = __builtin_va_arg(rest, long);
  wrong |= p6 != (long)0xd3845412fb09e493;
  long p7 = __builtin_va_arg(rest, long);
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  unsigned long long p8 = __builtin_va_arg(rest, unsigned long long);
  wrong |= p8 != (unsigned long long)0x8ff34785f99edcbd;
  unsigned long long p9 = __builtin_va_arg(rest, unsigned long long);
  wrong |= p9 != (unsigned long long)0xae2ac13ef8e8d8d3;
  int p10 = __builtin_va_arg(rest, int);
  wrong |= (wide = p10, wide) != (int)0xcc623af8f833d4e7;
  __builtin_va_end(rest);
}
void OWN(caller22)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  unsigned long long p8 = (unsigned long long)0x8ff34785f99edcbd;
  unsigned long long p9 = (unsigned long long)0xae2ac13ef8e8d8d3;
  int p10 = (int)0xcc623af8f833d4e7;
  ((__typeof__(&OWN(callee22)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}

typedef struct { float m0; signed char _Complex m1; float m2; signed char _Complex m3; } type23_1;
typedef struct { float m0; } type23_2;
type23_1 OWN(callee23)(type23_2 p0, double p1) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p1 != 1291.25;
  type23_1 result = {};
  result.m0 = 383.25;
  __real__ result.m1 = (signed char)0xf8dde6e5fd29f0d5;
  __imag__ result.m1 = (signed char)0x9715609ffc74ece9;
  result.m2 = 6191.25;
  __real__ result.m3 = (signed char)0xd3845412fb09e493;
  __imag__ result.m3 = (signed char)0xf1bbcdcbfa53e0a9;
  return result;
}
void OWN(caller23)(void (*callee)(void)) {
  type23_2 p0 = {};
  p0.m0 = 5029.25;
  double p1 = 1291.25;
  type23_1 result = ((__typeof__(&OWN(callee23)))callee)(p0, p1);
  wrong |= result.m0 != 383.25;
  wrong |= __real__ result.m1 != (signed char)0xf8dde6e5fd29f0d5;
  wrong |= __imag__ result.m1 != (signed char)0x9715609ffc74ece9;
  wrong |= result.m2 != 6191.25;
  wrong |= __real__ result.m3 != (signed char)0xd3845412fb09e493;
  wrong |= __imag__ result.m3 != (signed char)0xf1bbcdcbfa53e0a9;
}

typedef struct { unsigned long long m0; unsigned long long m1; } type24_1;
void OWN(callee24)(double p0, double p1, double p2, double p3, double p4, unsigned long long p5, unsigned long long p6, type24_1 p7, int p8) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != (unsigned long long)0xb54cda58fbbee8ff;
  wrong |= p6 != (unsigned long long)0xd3845412fb09e493;
  wrong |= p7.m0 != (unsigned long long)0xf1bbcdcbfa53e0a9;
  wrong |= p7.m1 != (unsigned long long)0x8ff34785f99edcbd;
  wrong |= (wide = p8, wide) != (int)0xae2ac13ef8e8d8d3;
}
void OWN(caller24)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  unsigned long long p5 = (unsigned long long)0xb54cda58fbbee8ff;
  unsigned long long p6 = (unsigned long long)0xd3845412fb09e493;
  type24_1 p7 = {};
  p7.m0 = (unsigned long long)0xf1bbcdcbfa53e0a9;
  p7.m1 = (unsigned long long)0x8ff34785f99edcbd;
  int p8 = (int)0xae2ac13ef8e8d8d3;
  ((__typeof__(&OWN(callee24)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}

void* OWN(callee25)(long p0, long p1, long p2, long p3, void* p4, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (void*)0x4b8ab04f;
  __builtin_va_list rest;
  __builtin_va_start(rest, p4);
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 6191.25;
  __builtin_va_end(rest);
  void* result = (void*)0x69c22a09;
  return result;
}
void OWN(caller25)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  void* p4 = (void*)0x4b8ab04f;
  double p5 = 6191.25;
  void* result = ((__typeof__(&OWN(callee25)))callee)(p0, p1, p2, p3, p4, p5);
  wrong |= result != (void*)0x69c22a09;
}

void OWN(callee26)(double p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, double p8, unsigned char p9, int p10) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  wrong |= p7 != 1417.25;
  wrong |= p8 != 4701.25;
  wrong |= (wide = p9, wide) != (unsigned char)0xae2ac13ef8e8d8d3;
  wrong |= (wide = p10, wide) != (int)0xcc623af8f833d4e7;
}
void OWN(caller26)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  double p8 = 4701.25;
  unsigned char p9 = (unsigned char)0xae2ac13ef8e8d8d3;
  int p10 = (int)0xcc623af8f833d4e7;
  ((__typeof__(&OWN(callee26)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}

typedef struct { unsigned long long m0; unsigned long long m1; } type27_1;
typedef struct __attribute__((packed)) { unsigned long long m0; unsigned long long m1; } type27_2;
typedef struct { unsigned long long m0; } type27_3;
typedef struct { unsigned long long m0; type27_3 m1; unsigned long long m2; unsigned long long m3; } type27_4;
type27_1 OWN(callee27)(long p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, double p8, type27_2 p9, type27_4 p10, double p11) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  wrong |= p7 != 1417.25;
  wrong |= p8 != 4701.25;
  wrong |= p9.m0 != (unsigned long long)0xae2ac13ef8e8d8d3;
  wrong |= p9.m1 != (unsigned long long)0xcc623af8f833d4e7;
  wrong |= p10.m0 != (unsigned long long)0xea99b4b1f77dd0fd;
  wrong |= p10.m1.m0 != (unsigned long long)0x88d12e6bf6c8cd91;
  wrong |= p10.m2 != (unsigned long long)0xa708a824f612c9a7;
  wrong |= p10.m3 != (unsigned long long)0xc54021def55dc5bb;
  wrong |= p11 != 1345.25;
  type27_1 result = {};
  result.m0 = (unsigned long long)0x81af1551f3f2bde5;
  result.m1 = (unsigned long long)0x9fe68f0af33cb9fb;
  return result;
}
void OWN(caller27)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  double p8 = 4701.25;
  type27_2 p9 = {};
  p9.m0 = (unsigned long long)0xae2ac13ef8e8d8d3;
  p9.m1 = (unsigned long long)0xcc623af8f833d4e7;
  type27_4 p10 = {};
  p10.m0 = (unsigned long long)0xea99b4b1f77dd0fd;
  p10.m1.m0 = (unsigned long long)0x88d12e6bf6c8cd91;
  p10.m2 = (unsigned long long)0xa708a824f612c9a7;
  p10.m3 = (unsigned long long)0xc54021def55dc5bb;
  double p11 = 1345.25;
  type27_1 result = ((__typeof__(&OWN(callee27)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  wrong |= result.m0 != (unsigned long long)0x81af1551f3f2bde5;
  wrong |= result.m1 != (unsigned long long)0x9fe68f0af33cb9fb;
}

typedef struct { float m0; float m1[2]; } type28_1;
typedef struct __attribute__((aligned(32))) { signed char _Complex m0[1] __attribute__((aligned(16))); signed char _Complex m1[2]; double m2; } type28_2;
type28_1 OWN(callee28)(type28_2 p0, double p1, ...) {
  wrong |= __real__ p0.m0[0] != (signed char)0x9e3779b9ff4afc95;
  wrong |= __imag__ p0.m0[0] != (signed char)0xbc6ef372fe94f8ab;
  wrong |= __real__ p0.m1[0] != (signed char)0xdaa66d2cfddff4bf;
  wrong |= __imag__ p0.m1[0] != (signed char)0xf8dde6e5fd29f0d5;
  wrong |= __real__ p0.m1[1] != (signed char)0x9715609ffc74ece9;
  wrong |= __imag__ p0.m1[1] != (signed char)0xb54cda58fbbee8ff;
  wrong |= p0.m2 != 5155.25;
  wrong |= p1 != 1417.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p1);
  double p2 = __builtin_va_arg(rest, double);
  wrong |= p2 != 4701.25;
  __builtin_va_end(rest);
  type28_1 result = {};
  result.m0 = 963.25;
  result.m1[0] = 55.25;
  result.m1[1] = 6317.25;
  return result;
}
void OWN(caller28)(void (*callee)(void)) {
  type28_2 p0 = {};
  __real__ p0.m0[0] = (signed char)0x9e3779b9ff4afc95;
  __imag__ p0.m0[0] = (signed char)0xbc6ef372fe94f8ab;
  __real__ p0.m1[0] = (signed char)0xdaa66d2cfddff4bf;
  __imag__ p0.m1[0] = (signed char)0xf8dde6e5fd29f0d5;
  __real__ p0.m1[1] = (signed char)0x9715609ffc74ece9;
  __imag__ p0.m1[1] = (signed char)0xb54cda58fbbee8ff;
  p0.m2 = 5155.25;
  double p1 = 1417.25;
  double p2 = 4701.25;
  type28_1 result = ((__typeof__(&OWN(callee28)))callee)(p0, p1, p2);
  wrong |= result.m0 != 963.25;
  wrong |= result.m1[0] != 55.25;
  wrong |= result.m1[1] != 6317.25;
}

typedef struct { float m0; float m1; } type29_1;
typedef struct { type29_1 m0; short m1; } type29_2;
short OWN(callee29)(long p0, long p1, long p2, long p3, type29_2 p4, float p5, float p6, double p7) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4.m0.m0 != 9929.25;
  wrong |= p4.m0.m1 != 6191.25;
  wrong |= p4.m1 != (short)0xd3845412fb09e493;
  wrong |= p5 != 1417.25;
  wrong |= p6 != 4701.25;
  wrong |= p7 != 963.25;
  short result = (short)0xcc623af8f833d4e7;
  return result;
}
void OWN(caller29)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  type29_2 p4 = {};
  p4.m0.m0 = 9929.25;
  p4.m0.m1 = 6191.25;
  p4.m1 = (short)0xd3845412fb09e493;
  float p5 = 1417.25;
  float p6 = 4701.25;
  double p7 = 963.25;
  short result = ((__typeof__(&OWN(callee29)))callee)(p0, p1, p2, p3, p4, p5, p6, p7);
  wrong |= (wide = result, wide) != (short)0xcc623af8f833d4e7;
}

typedef struct __attribute__((packed)) { void* m0; void* m1; void* m2; } type30_1;
typedef struct { type30_1 m0; } type30_2;
void* OWN(callee30)(double p0, type30_2 p1, double p2, double p3, void* p4, double p5, double p6, ...) {
  wrong |= p0 != 5029.25;
  wrong |= p1.m0.m0 != (void*)0x5e3779b9;
  wrong |= p1.m0.m1 != (void*)0x6d533696;
  wrong |= p1.m0.m2 != (void*)0x7c6ef372;
  wrong |= p2 != 9929.25;
  wrong |= p3 != 6191.25;
  wrong |= p4 != (void*)0x69c22a09;
  wrong |= p5 != 1417.25;
  wrong |= p6 != 4701.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p6);
  double p7 = __builtin_va_arg(rest, double);
  wrong |= p7 != 963.25;
  int p8 = __builtin_va_arg(rest, int);
  wrong |= (wide = p8, wide) != (int)0xcc623af8f833d4e7;
  __builtin_va_end(rest);
  void* result = (void*)0x754cda58;
  return result;
}
void OWN(caller30)(void (*callee)(void)) {
  double p0 = 5029.25;
  type30_2 p1 = {};
  p1.m0.m0 = (void*)0x5e3779b9;
  p1.m0.m1 = (void*)0x6d533696;
  p1.m0.m2 = (void*)0x7c6ef372;
  double p2 = 9929.25;
  double p3 = 6191.25;
  void* p4 = (void*)0x69c22a09;
  double p5 = 1417.25;
  double p6 = 4701.25;
  double p7 = 963.25;
  int p8 = (int)0xcc623af8f833d4e7;
  void* result = ((__typeof__(&OWN(callee30)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  wrong |= result != (void*)0x754cda58;
}

typedef struct { double m0; double m1; } type31_1;
void OWN(callee31)(long p0, long p1, long p2, long p3, long p4, long p5, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  __builtin_va_list rest;
  __builtin_va_start(rest, p5);
  long p6 = __builtin_va_arg(rest, long);
  wrong |= p6 != (long)0xd3845412fb09e493;
  long p7 = __builtin_va_arg(rest, long);
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  type31_1 p8 = __builtin_va_arg(rest, type31_1);
  wrong |= p8.m0 != 4701.25;
  wrong |= p8.m1 != 963.25;
  int p9 = __builtin_va_arg(rest, int);
  wrong |= (wide = p9, wide) != (int)0xcc623af8f833d4e7;
  __builtin_va_end(rest);
}
void OWN(caller31)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  type31_1 p8 = {};
  p8.m0 = 4701.25;
  p8.m1 = 963.25;
  int p9 = (int)0xcc623af8f833d4e7;
  ((__typeof__(&OWN(callee31)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}

typedef struct { unsigned char m0 : 2; float m1; float m2; float m3; long long m4 : 62; } type32_1;
void OWN(callee32)(double p0, double p1, double p2, double p3, double p4, double p5, double p6, type32_1 p7, ...) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  wrong |= p7.m0 != 0x3;
  wrong |= p7.m1 != 4701.25;
  wrong |= p7.m2 != 963.25;
  wrong |= p7.m3 != 55.25;
  wrong |= p7.m4 != -385500680235813825;
  __builtin_va_list rest;
  __builtin_va_start(rest, p7);
  double p8 = __builtin_va_arg(rest, double);
  wrong |= p8 != 9729.25;
  int p9 = __builtin_va_arg(rest, int);
  wrong |= (wide = p9, wide) != (int)0xa708a824f612c9a7;
  __builtin_va_end(rest);
}
void OWN(caller32)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  type32_1 p7 = {};
  p7.m0 = 0x3;
  p7.m1 = 4701.25;
  p7.m2 = 963.25;
  p7.m3 = 55.25;
  p7.m4 = -385500680235813825;
  double p8 = 9729.25;
  int p9 = (int)0xa708a824f612c9a7;
  ((__typeof__(&OWN(callee32)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}

typedef struct { unsigned m0 : 18; float m1[1]; } type33_1;
void OWN(callee33)(float p0, double p1, type33_1 p2, int p3) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2.m0 != 0x36a99;
  wrong |= p2.m1[0] != 6645.25;
  wrong |= (wide = p3, wide) != (int)0x9715609ffc74ece9;
}
void OWN(caller33)(void (*callee)(void)) {
  float p0 = 5029.25;
  double p1 = 1291.25;
  type33_1 p2 = {};
  p2.m0 = 0x36a99;
  p2.m1[0] = 6645.25;
  int p3 = (int)0x9715609ffc74ece9;
  ((__typeof__(&OWN(callee33)))callee)(p0, p1, p2, p3);
}

typedef struct { signed char _Complex m0; float m1; } type34_1;
void OWN(callee34)(long p0, long p1, long p2, long p3, long p4, double p5, double p6, double p7, double p8, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  wrong |= p7 != 1417.25;
  wrong |= p8 != 4701.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p8);
  double p9 = __builtin_va_arg(rest, double);
  wrong |= p9 != 963.25;
  double p10 = __builtin_va_arg(rest, double);
  wrong |= p10 != 55.25;
  double p11 = __builtin_va_arg(rest, double);
  wrong |= p11 != 6317.25;
  double p12 = __builtin_va_arg(rest, double);
  wrong |= p12 != 9729.25;
  signed char _Complex p13 = __builtin_va_arg(rest, signed char _Complex);
  wrong |= __real__ p13 != (signed char)0xa708a824f612c9a7;
  wrong |= __imag__ p13 != (signed char)0xc54021def55dc5bb;
  type34_1 p14 = __builtin_va_arg(rest, type34_1);
  wrong |= __real__ p14.m0 != (signed char)0xe3779b97f4a7c1d1;
  wrong |= __imag__ p14.m0 != (signed char)0x81af1551f3f2bde5;
  wrong |= p14.m1 != 891.25;
  int p15 = __builtin_va_arg(rest, int);
  wrong |= (wide = p15, wide) != (int)0xbe1e08c4f287b58f;
  __builtin_va_end(rest);
}
void OWN(caller34)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  double p8 = 4701.25;
  double p9 = 963.25;
  double p10 = 55.25;
  double p11 = 6317.25;
  double p12 = 9729.25;
  signed char _Complex p13 = 0;
  __real__ p13 = (signed char)0xa708a824f612c9a7;
  __imag__ p13 = (signed char)0xc54021def55dc5bb;
  type34_1 p14 = {};
  __real__ p14.m0 = (signed char)0xe3779b97f4a7c1d1;
  __imag__ p14.m0 = (signed char)0x81af1551f3f2bde5;
  p14.m1 = 891.25;
  int p15 = (int)0xbe1e08c4f287b58f;
  ((__typeof__(&OWN(callee34)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
}

typedef struct { signed char _Complex m0[4]; signed char _Complex m1[3]; } type35_1;
typedef union { signed char _Complex m0[4]; signed char _Complex m1[3]; signed char _Complex m2; signed char _Complex m3[2]; } type35_2;
type35_1 OWN(callee35)(type35_2 p0, ...) {
  wrong |= __real__ p0.m0[0] != (signed char)0x9e3779b9ff4afc95;
  wrong |= __imag__ p0.m0[0] != (signed char)0xbc6ef372fe94f8ab;
  wrong |= __real__ p0.m0[1] != (signed char)0xdaa66d2cfddff4bf;
  wrong |= __imag__ p0.m0[1] != (signed char)0xf8dde6e5fd29f0d5;
  wrong |= __real__ p0.m0[2] != (signed char)0x9715609ffc74ece9;
  wrong |= __imag__ p0.m0[2] != (signed char)0xb54cda58fbbee8ff;
  wrong |= __real__ p0.m0[3] != (signed char)0xd3845412fb09e493;
  wrong |= __imag__ p0.m0[3] != (signed char)0xf1bbcdcbfa53e0a9;
  __builtin_va_list rest;
  __builtin_va_start(rest, p0);
  double p1 = __builtin_va_arg(rest, double);
  wrong |= p1 != 4701.25;
  __builtin_va_end(rest);
  type35_1 result = {};
  __real__ result.m0[0] = (signed char)0xae2ac13ef8e8d8d3;
  __imag__ result.m0[0] = (signed char)0xcc623af8f833d4e7;
  __real__ result.m0[1] = (signed char)0xea99b4b1f77dd0fd;
  __imag__ result.m0[1] = (signed char)0x88d12e6bf6c8cd91;
  __real__ result.m0[2] = (signed char)0xa708a824f612c9a7;
  __imag__ result.m0[2] = (signed char)0xc54021def55dc5bb;
  __real__ result.m0[3] = (signed char)0xe3779b97f4a7c1d1;
  __imag__ result.m0[3] = (signed char)0x81af1551f3f2bde5;
  __real__ result.m1[0] = (signed char)0x9fe68f0af33cb9fb;
  __imag__ result.m1[0] = (signed char)0xbe1e08c4f287b58f;
  __real__ result.m1[1] = (signed char)0xdc55827df1d1b1a5;
  __imag__ result.m1[1] = (signed char)0xfa8cfc37f11cadb9;
  __real__ result.m1[2] = (signed char)0x98c475f0f066a9cf;
  __imag__ result.m1[2] = (signed char)0xb6fbefaaefb1a5e3;
  return result;
}
void OWN(caller35)(void (*callee)(void)) {
  type35_2 p0 = {};
  __real__ p0.m0[0] = (signed char)0x9e3779b9ff4afc95;
  __imag__ p0.m0[0] = (signed char)0xbc6ef372fe94f8ab;
  __real__ p0.m0[1] = (signed char)0xdaa66d2cfddff4bf;
  __imag__ p0.m0[1] = (signed char)0xf8dde6e5fd29f0d5;
  __real__ p0.m0[2] = (signed char)0x9715609ffc74ece9;
  __imag__ p0.m0[2] = (signed char)0xb54cda58fbbee8ff;
  __real__ p0.m0[3] = (signed char)0xd3845412fb09e493;
  __imag__ p0.m0[3] = (signed char)0xf1bbcdcbfa53e0a9;
  double p1 = 4701.25;
  type35_1 result = ((__typeof__(&OWN(callee35)))callee)(p0, p1);
  wrong |= __real__ result.m0[0] != (signed char)0xae2ac13ef8e8d8d3;
  wrong |= __imag__ result.m0[0] != (signed char)0xcc623af8f833d4e7;
  wrong |= __real__ result.m0[1] != (signed char)0xea99b4b1f77dd0fd;
  wrong |= __imag__ result.m0[1] != (signed char)0x88d12e6bf6c8cd91;
  wrong |= __real__ result.m0[2] != (signed char)0xa708a824f612c9a7;
  wrong |= __imag__ result.m0[2] != (signed char)0xc54021def55dc5bb;
  wrong |= __real__ result.m0[3] != (signed char)0xe3779b97f4a7c1d1;
  wrong |= __imag__ result.m0[3] != (signed char)0x81af1551f3f2bde5;
  wrong |= __real__ result.m1[0] != (signed char)0x9fe68f0af33cb9fb;
  wrong |= __imag__ result.m1[0] != (signed char)0xbe1e08c4f287b58f;
  wrong |= __real__ result.m1[1] != (signed char)0xdc55827df1d1b1a5;
  wrong |= __imag__ result.m1[1] != (signed char)0xfa8cfc37f11cadb9;
  wrong |= __real__ result.m1[2] != (signed char)0x98c475f0f066a9cf;
  wrong |= __imag__ result.m1[2] != (signed char)0xb6fbefaaefb1a5e3;
}

typedef struct { float m0; float m1; } type36_1;
typedef struct { float m0; float m1; type36_1 m2; } type36_2;
typedef struct { float m0; type36_2 m1; float m2; float m3; } type36_3;
typedef struct { float m0; float m1; } type36_4;
float OWN(callee36)(type36_3 p0, float p1, double p2, double p3, double p4, double p5, double p6, type36_4 p7, double p8, double p9, double p10) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p0.m1.m0 != 1291.25;
  wrong |= p0.m1.m1 != 383.25;
  wrong |= p0.m1.m2.m0 != 6645.25;
  wrong |= p0.m1.m2.m1 != 9929.25;
  wrong |= p0.m2 != 6191.25;
  wrong |= p0.m3 != 5155.25;
  wrong |= p1 != 1417.25;
  wrong |= p2 != 4701.25;
  wrong |= p3 != 963.25;
  wrong |= p4 != 55.25;
  wrong |= p5 != 6317.25;
  wrong |= p6 != 9729.25;
  wrong |= p7.m0 != 5991.25;
  wrong |= p7.m1 != 5083.25;
  wrong |= p8 != 1345.25;
  wrong |= p9 != 4629.25;
  wrong |= p10 != 891.25;
  float result = 9855.25;
  return result;
}
void OWN(caller36)(void (*callee)(void)) {
  type36_3 p0 = {};
  p0.m0 = 5029.25;
  p0.m1.m0 = 1291.25;
  p0.m1.m1 = 383.25;
  p0.m1.m2.m0 = 6645.25;
  p0.m1.m2.m1 = 9929.25;
  p0.m2 = 6191.25;
  p0.m3 = 5155.25;
  float p1 = 1417.25;
  double p2 = 4701.25;
  double p3 = 963.25;
  double p4 = 55.25;
  double p5 = 6317.25;
  double p6 = 9729.25;
  type36_4 p7 = {};
  p7.m0 = 5991.25;
  p7.m1 = 5083.25;
  double p8 = 1345.25;
  double p9 = 4629.25;
  double p10 = 891.25;
  float result = ((__typeof__(&OWN(callee36)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  wrong |= result != 9855.25;
}

typedef union { signed char _Complex m0; signed char _Complex m1; signed char _Complex m2; } type37_1;
typedef double __attribute__((vector_size(16))) type37_2;
typedef struct { type37_2 m0; signed char _Complex m1; } type37_3;
typedef struct { signed char _Complex m0; } type37_4;
typedef double __attribute__((vector_size(16))) type37_5;
type37_1 OWN(callee37)(type37_3 p0, type37_4 p1, type37_5 p2, double p3) {
  wrong |= p0.m0[0] != 5029.25;
  wrong |= p0.m0[1] != 1291.25;
  wrong |= __real__ p0.m1 != (signed char)0xdaa66d2cfddff4bf;
  wrong |= __imag__ p0.m1 != (signed char)0xf8dde6e5fd29f0d5;
  wrong |= __real__ p1.m0 != (signed char)0x9715609ffc74ece9;
  wrong |= __imag__ p1.m0 != (signed char)0xb54cda58fbbee8ff;
  wrong |= p2[0] != 5155.25;
  wrong |= p2[1] != 1417.25;
  wrong |= p3 != 4701.25;
  type37_1 result = {};
  __real__ result.m0 = (signed char)0xae2ac13ef8e8d8d3;
  __imag__ result.m0 = (signed char)0xcc623af8f833d4e7;
  return result;
}
void OWN(caller37)(void (*callee)(void)) {
  type37_3 p0 = {};
  p0.m0[0] = 5029.25;
  p0.m0[1] = 1291.25;
  __real__ p0.m1 = (signed char)0xdaa66d2cfddff4bf;
  __imag__ p0.m1 = (signed char)0xf8dde6e5fd29f0d5;
  type37_4 p1 = {};
  __real__ p1.m0 = (signed char)0x9715609ffc74ece9;
  __imag__ p1.m0 = (signed char)0xb54cda58fbbee8ff;
  type37_5 p2 = {};
  p2[0] = 5155.25;
  p2[1] = 1417.25;
  double p3 = 4701.25;
  type37_1 result = ((__typeof__(&OWN(callee37)))callee)(p0, p1, p2, p3);
  wrong |= __real__ result.m0 != (signed char)0xae2ac13ef8e8d8d3;
  wrong |= __imag__ result.m0 != (signed char)0xcc623af8f833d4e7;
}

typedef struct __attribute__((packed)) { short m0 : 14; unsigned char : 0; } type38_1;
typedef struct __attribute__((packed)) { long double _Complex m0; } type38_2;
void OWN(callee38)(type38_1 p0, type38_2 p1, ...) {
  wrong |= p0.m0 != -6259;
  wrong |= __real__ p1.m0 != 1291.25;
  wrong |= __imag__ p1.m0 != 383.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p1);
  double p2 = __builtin_va_arg(rest, double);
  wrong |= p2 != 6645.25;
  __builtin_va_end(rest);
}
void OWN(caller38)(void (*callee)(void)) {
  type38_1 p0 = {};
  p0.m0 = -6259;
  type38_2 p1 = {};
  __real__ p1.m0 = 1291.25;
  __imag__ p1.m0 = 383.25;
  double p2 = 6645.25;
  ((__typeof__(&OWN(callee38)))callee)(p0, p1, p2);
}

typedef float __attribute__((vector_size(16))) type39_1;
typedef struct { float m0; float m1; type39_1 m2; float m3; float m4; } type39_2;
type39_2 OWN(callee39)(float p0, double p1) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  type39_2 result = {};
  result.m0 = 383.25;
  result.m1 = 6645.25;
  result.m2[0] = 9929.25;
  result.m2[1] = 6191.25;
  result.m2[2] = 5155.25;
  result.m2[3] = 1417.25;
  result.m3 = 4701.25;
  result.m4 = 963.25;
  return result;
}
void OWN(caller39)(void (*callee)(void)) {
  float p0 = 5029.25;
  double p1 = 1291.25;
  type39_2 result = ((__typeof__(&OWN(callee39)))callee)(p0, p1);
  wrong |= result.m0 != 383.25;
  wrong |= result.m1 != 6645.25;
  wrong |= result.m2[0] != 9929.25;
  wrong |= result.m2[1] != 6191.25;
  wrong |= result.m2[2] != 5155.25;
  wrong |= result.m2[3] != 1417.25;
  wrong |= result.m3 != 4701.25;
  wrong |= result.m4 != 963.25;
}

typedef struct { double m0; float _Complex m1; unsigned short m2 : 5; unsigned : 0; } type40_1;
typedef struct __attribute__((packed)) { signed char _Complex m0; signed char m1 : 1; } type40_2;
typedef union { unsigned short m0 : 7; } type40_3;
type40_1 OWN(callee40)(long p0, long p1, type40_2 p2, float _Complex p3, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= __real__ p2.m0 != (signed char)0xdaa66d2cfddff4bf;
  wrong |= __imag__ p2.m0 != (signed char)0xf8dde6e5fd29f0d5;
  wrong |= p2.m1 != -1;
  wrong |= __real__ p3 != 6191.25;
  wrong |= __imag__ p3 != 5155.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p3);
  type40_3 p4 = __builtin_va_arg(rest, type40_3);
  wrong |= p4.m0 != 0x78;
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 4701.25;
  __builtin_va_end(rest);
  type40_1 result = {};
  result.m0 = 963.25;
  __real__ result.m1 = 55.25;
  __imag__ result.m1 = 6317.25;
  result.m2 = 0x11;
  return result;
}
void OWN(caller40)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  type40_2 p2 = {};
  __real__ p2.m0 = (signed char)0xdaa66d2cfddff4bf;
  __imag__ p2.m0 = (signed char)0xf8dde6e5fd29f0d5;
  p2.m1 = -1;
  float _Complex p3 = 0;
  __real__ p3 = 6191.25;
  __imag__ p3 = 5155.25;
  type40_3 p4 = {};
  p4.m0 = 0x78;
  double p5 = 4701.25;
  type40_1 result = ((__typeof__(&OWN(callee40)))callee)(p0, p1, p2, p3, p4, p5);
  wrong |= result.m0 != 963.25;
  wrong |= __real__ result.m1 != 55.25;
  wrong |= __imag__ result.m1 != 6317.25;
  wrong |= result.m2 != 0x11;
}

typedef struct { void* m0; float m1; float m2; unsigned m3; } type41_1;
typedef struct __attribute__((packed)) { float m0; } type41_2;
typedef union { float m0; } type41_3;
typedef union { type41_3 m0; void* m1; } type41_4;
void OWN(callee41)(type41_1 p0, type41_2 p1, type41_4 p2, int p3) {
  wrong |= p0.m0 != (void*)0x4f1bbcdc;
  wrong |= p0.m1 != 1291.25;
  wrong |= p0.m2 != 383.25;
  wrong |= p0.m3 != (unsigned)0xf8dde6e5fd29f0d5;
  wrong |= p1.m0 != 9929.25;
  wrong |= p2.m0.m0 != 6191.25;
  wrong |= (wide = p3, wide) != (int)0xd3845412fb09e493;
}
void OWN(caller41)(void (*callee)(void)) {
  type41_1 p0 = {};
  p0.m0 = (void*)0x4f1bbcdc;
  p0.m1 = 1291.25;
  p0.m2 = 383.25;
  p0.m3 = (unsigned)0xf8dde6e5fd29f0d5;
  type41_2 p1 = {};
  p1.m0 = 9929.25;
  type41_4 p2 = {};
  p2.m0.m0 = 6191.25;
  int p3 = (int)0xd3845412fb09e493;
  ((__typeof__(&OWN(callee41)))callee)(p0, p1, p2, p3);
}

typedef long long __attribute__((vector_size(16))) type42_1;
typedef long long __attribute__((vector_size(16))) type42_2;
typedef struct { __int128 m0; __int128 m1; type42_1 m2; type42_2 m3; } type42_3;
typedef struct { __int128 m0; __int128 m1; } type42_4;
void OWN(callee42)(long p0, long p1, long p2, long p3, type42_3 p4, type42_4 p5, int p6) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4.m0 != ((__int128)0x25c55827ff1d3b3a << 64 | 0x9715609ffc74ece9);
  wrong |= p4.m1 != ((__int128)0x2d5336963eefba3f << 64 | 0xb54cda58fbbee8ff);
  wrong |= p4.m2[0] != (long long)0xd3845412fb09e493;
  wrong |= p4.m2[1] != (long long)0xf1bbcdcbfa53e0a9;
  wrong |= p4.m3[0] != (long long)0x8ff34785f99edcbd;
  wrong |= p4.m3[1] != (long long)0xae2ac13ef8e8d8d3;
  wrong |= p5.m0 != ((__int128)0x33188ebe3e0cf539 << 64 | 0xcc623af8f833d4e7);
  wrong |= p5.m1 != ((__int128)0x3aa66d2c7ddf743f << 64 | 0xea99b4b1f77dd0fd);
  wrong |= (wide = p6, wide) != (int)0x88d12e6bf6c8cd91;
}
void OWN(caller42)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  type42_3 p4 = {};
  p4.m0 = ((__int128)0x25c55827ff1d3b3a << 64 | 0x9715609ffc74ece9);
  p4.m1 = ((__int128)0x2d5336963eefba3f << 64 | 0xb54cda58fbbee8ff);
  p4.m2[0] = (long long)0xd3845412fb09e493;
  p4.m2[1] = (long long)0xf1bbcdcbfa53e0a9;
  p4.m3[0] = (long long)0x8ff34785f99edcbd;
  p4.m3[1] = (long long)0xae2ac13ef8e8d8d3;
  type42_4 p5 = {};
  p5.m0 = ((__int128)0x33188ebe3e0cf539 << 64 | 0xcc623af8f833d4e7);
  p5.m1 = ((__int128)0x3aa66d2c7ddf743f << 64 | 0xea99b4b1f77dd0fd);
  int p6 = (int)0x88d12e6bf6c8cd91;
  ((__typeof__(&OWN(callee42)))callee)(p0, p1, p2, p3, p4, p5, p6);
}

typedef struct { long long m0 : 48; } type43_1;
typedef struct { unsigned char m0; } type43_2;
typedef struct { short m0 : 16; unsigned char m1 : 2; } type43_3;
type43_1 OWN(callee43)(long p0, long p1, long p2, float p3, type43_2 p4, type43_3 p5, int p6) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != 6645.25;
  wrong |= p4.m0 != (unsigned char)0x9715609ffc74ece9;
  wrong |= p5.m0 != -19124;
  wrong |= p5.m1 != 0x3;
  wrong |= (wide = p6, wide) != (int)0xf1bbcdcbfa53e0a9;
  type43_1 result = {};
  result.m0 = -123199936923234;
  return result;
}
void OWN(caller43)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  float p3 = 6645.25;
  type43_2 p4 = {};
  p4.m0 = (unsigned char)0x9715609ffc74ece9;
  type43_3 p5 = {};
  p5.m0 = -19124;
  p5.m1 = 0x3;
  int p6 = (int)0xf1bbcdcbfa53e0a9;
  type43_1 result = ((__typeof__(&OWN(callee43)))callee)(p0, p1, p2, p3, p4, p5, p6);
  wrong |= result.m0 != -123199936923234;
}

typedef struct { signed char m0 : 8; unsigned short m1 : 1; short m2 : 11; } type44_1;
typedef float __attribute__((vector_size(16))) type44_2;
typedef float __attribute__((vector_size(16))) type44_3;
typedef struct { type44_3 m0; short m1 : 6; } type44_4;
typedef struct { type44_2 m0; type44_4 m1; unsigned m2 : 31; unsigned short m3 : 12; } type44_5;
type44_1 OWN(callee44)(double p0, ...) {
  wrong |= p0 != 5029.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p0);
  double p1 = __builtin_va_arg(rest, double);
  wrong |= p1 != 1291.25;
  double p2 = __builtin_va_arg(rest, double);
  wrong |= p2 != 383.25;
  double p3 = __builtin_va_arg(rest, double);
  wrong |= p3 != 6645.25;
  type44_5 p4 = __builtin_va_arg(rest, type44_5);
  wrong |= p4.m0[0] != 9929.25;
  wrong |= p4.m0[1] != 6191.25;
  wrong |= p4.m0[2] != 5155.25;
  wrong |= p4.m0[3] != 1417.25;
  wrong |= p4.m1.m0[0] != 4701.25;
  wrong |= p4.m1.m0[1] != 963.25;
  wrong |= p4.m1.m0[2] != 55.25;
  wrong |= p4.m1.m0[3] != 6317.25;
  wrong |= p4.m1.m1 != -30;
  wrong |= p4.m2 != 0x53845412;
  wrong |= p4.m3 != 0xc54;
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 1345.25;
  __builtin_va_end(rest);
  type44_1 result = {};
  result.m0 = -127;
  result.m1 = 0x1;
  result.m2 = -528;
  return result;
}
void OWN(caller44)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  type44_5 p4 = {};
  p4.m0[0] = 9929.25;
  p4.m0[1] = 6191.25;
  p4.m0[2] = 5155.25;
  p4.m0[3] = 1417.25;
  p4.m1.m0[0] = 4701.25;
  p4.m1.m0[1] = 963.25;
  p4.m1.m0[2] = 55.25;
  p4.m1.m0[3] = 6317.25;
  p4.m1.m1 = -30;
  p4.m2 = 0x53845412;
  p4.m3 = 0xc54;
  double p5 = 1345.25;
  type44_1 result = ((__typeof__(&OWN(callee44)))callee)(p0, p1, p2, p3, p4, p5);
  wrong |= result.m0 != -127;
  wrong |= result.m1 != 0x1;
  wrong |= result.m2 != -528;
}

typedef struct { _Bool m0 : 1; double m1; } type45_1;
void OWN(callee45)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, double p8, double p9, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  wrong |= p8 != 4701.25;
  wrong |= p9 != 963.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p9);
  double p10 = __builtin_va_arg(rest, double);
  wrong |= p10 != 55.25;
  double p11 = __builtin_va_arg(rest, double);
  wrong |= p11 != 6317.25;
  double p12 = __builtin_va_arg(rest, double);
  wrong |= p12 != 9729.25;
  type45_1 p13 = __builtin_va_arg(rest, type45_1);
  wrong |= p13.m0 != 1;
  wrong |= p13.m1 != 5083.25;
  int p14 = __builtin_va_arg(rest, int);
  wrong |= (wide = p14, wide) != (int)0xe3779b97f4a7c1d1;
  __builtin_va_end(rest);
}
void OWN(caller45)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  double p8 = 4701.25;
  double p9 = 963.25;
  double p10 = 55.25;
  double p11 = 6317.25;
  double p12 = 9729.25;
  type45_1 p13 = {};
  p13.m0 = 1;
  p13.m1 = 5083.25;
  int p14 = (int)0xe3779b97f4a7c1d1;
  ((__typeof__(&OWN(callee45)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14);
}

typedef struct __attribute__((aligned(16))) { unsigned short m0; unsigned short m1; } type46_1;
unsigned short OWN(callee46)(unsigned short p0, type46_1 p1, int p2) {
  wrong |= (wide = p0, wide) != (unsigned short)0x9e3779b9ff4afc95;
  wrong |= p1.m0 != (unsigned short)0xbc6ef372fe94f8ab;
  wrong |= p1.m1 != (unsigned short)0xdaa66d2cfddff4bf;
  wrong |= (wide = p2, wide) != (int)0xf8dde6e5fd29f0d5;
  unsigned short result = (unsigned short)0x9715609ffc74ece9;
  return result;
}
void OWN(caller46)(void (*callee)(void)) {
  unsigned short p0 = (unsigned short)0x9e3779b9ff4afc95;
  type46_1 p1 = {};
  p1.m0 = (unsigned short)0xbc6ef372fe94f8ab;
  p1.m1 = (unsigned short)0xdaa66d2cfddff4bf;
  int p2 = (int)0xf8dde6e5fd29f0d5;
  unsigned short result = ((__typeof__(&OWN(callee46)))callee)(p0, p1, p2);
  wrong |= (wide = result, wide) != (unsigned short)0x9715609ffc74ece9;
}

typedef signed char __attribute__((vector_size(16))) type47_1;
void OWN(callee47)(double p0, double p1, double p2, double p3, double p4, double p5, type47_1 p6, int p7) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  wrong |= p6[0] != (signed char)0xd3845412fb09e493;
  wrong |= p6[1] != (signed char)0xf1bbcdcbfa53e0a9;
  wrong |= p6[2] != (signed char)0x8ff34785f99edcbd;
  wrong |= p6[3] != (signed char)0xae2ac13ef8e8d8d3;
  wrong |= p6[4] != (signed char)0xcc623af8f833d4e7;
  wrong |= p6[5] != (signed char)0xea99b4b1f77dd0fd;
  wrong |= p6[6] != (signed char)0x88d12e6bf6c8cd91;
  wrong |= p6[7] != (signed char)0xa708a824f612c9a7;
  wrong |= p6[8] != (signed char)0xc54021def55dc5bb;
  wrong |= p6[9] != (signed char)0xe3779b97f4a7c1d1;
  wrong |= p6[10] != (signed char)0x81af1551f3f2bde5;
  wrong |= p6[11] != (signed char)0x9fe68f0af33cb9fb;
  wrong |= p6[12] != (signed char)0xbe1e08c4f287b58f;
  wrong |= p6[13] != (signed char)0xdc55827df1d1b1a5;
  wrong |= p6[14] != (signed char)0xfa8cfc37f11cadb9;
  wrong |= p6[15] != (signed char)0x98c475f0f066a9cf;
  wrong |= (wide = p7, wide) != (int)0xb6fbefaaefb1a5e3;
}
void OWN(caller47)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  type47_1 p6 = {};
  p6[0] = (signed char)0xd3845412fb09e493;
  p6[1] = (signed char)0xf1bbcdcbfa53e0a9;
  p6[2] = (signed char)0x8ff34785f99edcbd;
  p6[3] = (signed char)0xae2ac13ef8e8d8d3;
  p6[4] = (signed char)0xcc623af8f833d4e7;
  p6[5] = (signed char)0xea99b4b1f77dd0fd;
  p6[6] = (signed char)0x88d12e6bf6c8cd91;
  p6[7] = (signed char)0xa708a824f612c9a7;
  p6[8] = (signed char)0xc54021def55dc5bb;
  p6[9] = (signed char)0xe3779b97f4a7c1d1;
  p6[10] = (signed char)0x81af1551f3f2bde5;
  p6[11] = (signed char)0x9fe68f0af33cb9fb;
  p6[12] = (signed char)0xbe1e08c4f287b58f;
  p6[13] = (signed char)0xdc55827df1d1b1a5;
  p6[14] = (signed char)0xfa8cfc37f11cadb9;
  p6[15] = (signed char)0x98c475f0f066a9cf;
  int p7 = (int)0xb6fbefaaefb1a5e3;
  ((__typeof__(&OWN(callee47)))callee)(p0, p1, p2, p3, p4, p5, p6, p7);
}

typedef struct { double m0; double m1; double m2; } type48_1;
typedef struct { double m0; } type48_2;
void OWN(callee48)(long p0, long p1, long p2, double p3, double p4, type48_1 p5, double p6, type48_2 p7, int p8) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5.m0 != 6191.25;
  wrong |= p5.m1 != 5155.25;
  wrong |= p5.m2 != 1417.25;
  wrong |= p6 != 4701.25;
  wrong |= p7.m0 != 963.25;
  wrong |= (wide = p8, wide) != (int)0xcc623af8f833d4e7;
}
void OWN(caller48)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  double p3 = 6645.25;
  double p4 = 9929.25;
  type48_1 p5 = {};
  p5.m0 = 6191.25;
  p5.m1 = 5155.25;
  p5.m2 = 1417.25;
  double p6 = 4701.25;
  type48_2 p7 = {};
  p7.m0 = 963.25;
  int p8 = (int)0xcc623af8f833d4e7;
  ((__typeof__(&OWN(callee48)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}

typedef struct { void* m0; void* m1; } type49_1;
typedef struct { void* m0; float m1; float m2; type49_1 m3; float m4; } type49_2;
typedef struct { void* m0; void* m1; } type49_3;
typedef union { void* m0; void* m1; unsigned m2; float m3; float m4; } type49_4;
void OWN(callee49)(float p0, type49_2 p1, ...) {
  wrong |= p0 != 5029.25;
  wrong |= p1.m0 != (void*)0x5e3779b9;
  wrong |= p1.m1 != 383.25;
  wrong |= p1.m2 != 6645.25;
  wrong |= p1.m3.m0 != (void*)0x4b8ab04f;
  wrong |= p1.m3.m1 != (void*)0x5aa66d2c;
  wrong |= p1.m4 != 5155.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p1);
  type49_3 p2 = __builtin_va_arg(rest, type49_3);
  wrong |= p2.m0 != (void*)0x78dde6e5;
  wrong |= p2.m1 != (void*)0x47f9a3c2;
  type49_4 p3 = __builtin_va_arg(rest, type49_4);
  wrong |= p3.m0 != (void*)0x5715609f;
  int p4 = __builtin_va_arg(rest, int);
  wrong |= (wide = p4, wide) != (int)0xcc623af8f833d4e7;
  __builtin_va_end(rest);
}
void OWN(caller49)(void (*callee)(void)) {
  float p0 = 5029.25;
  type49_2 p1 = {};
  p1.m0 = (void*)0x5e3779b9;
  p1.m1 = 383.25;
  p1.m2 = 6645.25;
  p1.m3.m0 = (void*)0x4b8ab04f;
  p1.m3.m1 = (void*)0x5aa66d2c;
  p1.m4 = 5155.25;
  type49_3 p2 = {};
  p2.m0 = (void*)0x78dde6e5;
  p2.m1 = (void*)0x47f9a3c2;
  type49_4 p3 = {};
  p3.m0 = (void*)0x5715609f;
  int p4 = (int)0xcc623af8f833d4e7;
  ((__typeof__(&OWN(callee49)))callee)(p0, p1, p2, p3, p4);
}

typedef struct { unsigned short m0; } type50_1;
typedef struct { unsigned short m0; } type50_2;
typedef struct { unsigned short m0; unsigned short m1; type50_2 m2[1]; } type50_3;
typedef struct { unsigned short m0; unsigned short m1[4]; unsigned short m2; unsigned short m3[1]; } type50_4;
typedef struct { type50_3 m0; unsigned short m1; type50_4 m2[1]; } type50_5;
typedef struct { unsigned short m0; unsigned short m1; } type50_6;
typedef struct { unsigned short m0; type50_6 m1; } type50_7;
type50_1 OWN(callee50)(long p0, long p1, long p2, unsigned short p3, type50_5 p4, type50_7 p5, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= (wide = p3, wide) != (unsigned short)0xf8dde6e5fd29f0d5;
  wrong |= p4.m0.m0 != (unsigned short)0x9715609ffc74ece9;
  wrong |= p4.m0.m1 != (unsigned short)0xb54cda58fbbee8ff;
  wrong |= p4.m0.m2[0].m0 != (unsigned short)0xd3845412fb09e493;
  wrong |= p4.m1 != (unsigned short)0xf1bbcdcbfa53e0a9;
  wrong |= p4.m2[0].m0 != (unsigned short)0x8ff34785f99edcbd;
  wrong |= p4.m2[0].m1[0] != (unsigned short)0xae2ac13ef8e8d8d3;
  wrong |= p4.m2[0].m1[1] != (unsigned short)0xcc623af8f833d4e7;
  wrong |= p4.m2[0].m1[2] != (unsigned short)0xea99b4b1f77dd0fd;
  wrong |= p4.m2[0].m1[3] != (unsigned short)0x88d12e6bf6c8cd91;
  wrong |= p4.m2[0].m2 != (unsigned short)0xa708a824f612c9a7;
  wrong |= p4.m2[0].m3[0] != (unsigned short)0xc54021def55dc5bb;
  wrong |= p5.m0 != (unsigned short)0xe3779b97f4a7c1d1;
  wrong |= p5.m1.m0 != (unsigned short)0x81af1551f3f2bde5;
  wrong |= p5.m1.m1 != (unsigned short)0x9fe68f0af33cb9fb;
  __builtin_va_list rest;
  __builtin_va_start(rest, p5);
  double p6 = __builtin_va_arg(rest, double);
  wrong |= p6 != 9855.25;
  __builtin_va_end(rest);
  type50_1 result = {};
  result.m0 = (unsigned short)0xdc55827df1d1b1a5;
  return result;
}
void OWN(caller50)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  unsigned short p3 = (unsigned short)0xf8dde6e5fd29f0d5;
  type50_5 p4 = {};
  p4.m0.m0 = (unsigned short)0x9715609ffc74ece9;
  p4.m0.m1 = (unsigned short)0xb54cda58fbbee8ff;
  p4.m0.m2[0].m0 = (unsigned short)0xd3845412fb09e493;
  p4.m1 = (unsigned short)0xf1bbcdcbfa53e0a9;
  p4.m2[0].m0 = (unsigned short)0x8ff34785f99edcbd;
  p4.m2[0].m1[0] = (unsigned short)0xae2ac13ef8e8d8d3;
  p4.m2[0].m1[1] = (unsigned short)0xcc623af8f833d4e7;
  p4.m2[0].m1[2] = (unsigned short)0xea99b4b1f77dd0fd;
  p4.m2[0].m1[3] = (unsigned short)0x88d12e6bf6c8cd91;
  p4.m2[0].m2 = (unsigned short)0xa708a824f612c9a7;
  p4.m2[0].m3[0] = (unsigned short)0xc54021def55dc5bb;
  type50_7 p5 = {};
  p5.m0 = (unsigned short)0xe3779b97f4a7c1d1;
  p5.m1.m0 = (unsigned short)0x81af1551f3f2bde5;
  p5.m1.m1 = (unsigned short)0x9fe68f0af33cb9fb;
  double p6 = 9855.25;
  type50_1 result = ((__typeof__(&OWN(callee50)))callee)(p0, p1, p2, p3, p4, p5, p6);
  wrong |= result.m0 != (unsigned short)0xdc55827df1d1b1a5;
}

typedef struct { double m0; double m1; double m2; double m3; } type51_1;
typedef struct { double m0 __attribute__((aligned(16))); double m1; } type51_2;
typedef struct { type51_2 m0; double m1; } type51_3;
type51_1 OWN(callee51)(type51_3 p0, long p1, long p2, long p3, double p4, double p5, double p6, ...) {
  wrong |= p0.m0.m0 != 5029.25;
  wrong |= p0.m0.m1 != 1291.25;
  wrong |= p0.m1 != 383.25;
  wrong |= p1 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p2 != (long)0x9715609ffc74ece9;
  wrong |= p3 != (long)0xb54cda58fbbee8ff;
  wrong |= p4 != 5155.25;
  wrong |= p5 != 1417.25;
  wrong |= p6 != 4701.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p6);
  long p7 = __builtin_va_arg(rest, long);
  wrong |= p7 != (long)0xae2ac13ef8e8d8d3;
  long p8 = __builtin_va_arg(rest, long);
  wrong |= p8 != (long)0xcc623af8f833d4e7;
  long p9 = __builtin_va_arg(rest, long);
  wrong |= p9 != (long)0xea99b4b1f77dd0fd;
  long p10 = __builtin_va_arg(rest, long);
  wrong |= p10 != (long)0x88d12e6bf6c8cd91;
  double p11 = __builtin_va_arg(rest, double);
  wrong |= p11 != 5991.25;
  __builtin_va_end(rest);
  type51_1 result = {};
  result.m0 = 5083.25;
  result.m1 = 1345.25;
  result.m2 = 4629.25;
  result.m3 = 891.25;
  return result;
}
void OWN(caller51)(void (*callee)(void)) {
  type51_3 p0 = {};
  p0.m0.m0 = 5029.25;
  p0.m0.m1 = 1291.25;
  p0.m1 = 383.25;
  long p1 = (long)0xf8dde6e5fd29f0d5;
  long p2 = (long)0x9715609ffc74ece9;
  long p3 = (long)0xb54cda58fbbee8ff;
  double p4 = 5155.25;
  double p5 = 1417.25;
  double p6 = 4701.25;
  long p7 = (long)0xae2ac13ef8e8d8d3;
  long p8 = (long)0xcc623af8f833d4e7;
  long p9 = (long)0xea99b4b1f77dd0fd;
  long p10 = (long)0x88d12e6bf6c8cd91;
  double p11 = 5991.25;
  type51_1 result = ((__typeof__(&OWN(callee51)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  wrong |= result.m0 != 5083.25;
  wrong |= result.m1 != 1345.25;
  wrong |= result.m2 != 4629.25;
  wrong |= result.m3 != 891.25;
}

typedef struct { unsigned m0 : 11; } type52_1;
typedef struct { unsigned char m0 : 7; } type52_2;
typedef struct { float m0; float m1; float m2; float m3; type52_2 m4; } type52_3;
typedef struct { unsigned m0; float m1; } type52_4;
typedef struct { double m0; float m1; } type52_5;
type52_1 OWN(callee52)(long p0, long p1, long p2, double p3, type52_3 p4, type52_4 p5, type52_5 p6, int p7) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != 6645.25;
  wrong |= p4.m0 != 9929.25;
  wrong |= p4.m1 != 6191.25;
  wrong |= p4.m2 != 5155.25;
  wrong |= p4.m3 != 1417.25;
  wrong |= p4.m4.m0 != 0x47;
  wrong |= p5.m0 != (unsigned)0xae2ac13ef8e8d8d3;
  wrong |= p5.m1 != 55.25;
  wrong |= p6.m0 != 6317.25;
  wrong |= p6.m1 != 9729.25;
  wrong |= (wide = p7, wide) != (int)0xa708a824f612c9a7;
  type52_1 result = {};
  result.m0 = 0x62a;
  return result;
}
void OWN(caller52)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  double p3 = 6645.25;
  type52_3 p4 = {};
  p4.m0 = 9929.25;
  p4.m1 = 6191.25;
  p4.m2 = 5155.25;
  p4.m3 = 1417.25;
  p4.m4.m0 = 0x47;
  type52_4 p5 = {};
  p5.m0 = (unsigned)0xae2ac13ef8e8d8d3;
  p5.m1 = 55.25;
  type52_5 p6 = {};
  p6.m0 = 6317.25;
  p6.m1 = 9729.25;
  int p7 = (int)0xa708a824f612c9a7;
  type52_1 result = ((__typeof__(&OWN(callee52)))callee)(p0, p1, p2, p3, p4, p5, p6, p7);
  wrong |= result.m0 != 0x62a;
}

typedef struct { short m0; } type53_1;
typedef short __attribute__((vector_size(16))) type53_2;
typedef short __attribute__((vector_size(16))) type53_3;
typedef struct { type53_2 m0; type53_3 m1; } type53_4;
typedef struct { short m0; } type53_5;
type53_1 OWN(callee53)(type53_4 p0, float p1, type53_5 p2, float p3, double p4) {
  wrong |= p0.m0[0] != (short)0x9e3779b9ff4afc95;
  wrong |= p0.m0[1] != (short)0xbc6ef372fe94f8ab;
  wrong |= p0.m0[2] != (short)0xdaa66d2cfddff4bf;
  wrong |= p0.m0[3] != (short)0xf8dde6e5fd29f0d5;
  wrong |= p0.m0[4] != (short)0x9715609ffc74ece9;
  wrong |= p0.m0[5] != (short)0xb54cda58fbbee8ff;
  wrong |= p0.m0[6] != (short)0xd3845412fb09e493;
  wrong |= p0.m0[7] != (short)0xf1bbcdcbfa53e0a9;
  wrong |= p0.m1[0] != (short)0x8ff34785f99edcbd;
  wrong |= p0.m1[1] != (short)0xae2ac13ef8e8d8d3;
  wrong |= p0.m1[2] != (short)0xcc623af8f833d4e7;
  wrong |= p0.m1[3] != (short)0xea99b4b1f77dd0fd;
  wrong |= p0.m1[4] != (short)0x88d12e6bf6c8cd91;
  wrong |= p0.m1[5] != (short)0xa708a824f612c9a7;
  wrong |= p0.m1[6] != (short)0xc54021def55dc5bb;
  wrong |= p0.m1[7] != (short)0xe3779b97f4a7c1d1;
  wrong |= p1 != 4629.25;
  wrong |= p2.m0 != (short)0x9fe68f0af33cb9fb;
  wrong |= p3 != 9855.25;
  wrong |= p4 != 6117.25;
  type53_1 result = {};
  result.m0 = (short)0xfa8cfc37f11cadb9;
  return result;
}
void OWN(caller53)(void (*callee)(void)) {
  type53_4 p0 = {};
  p0.m0[0] = (short)0x9e3779b9ff4afc95;
  p0.m0[1] = (short)0xbc6ef372fe94f8ab;
  p0.m0[2] = (short)0xdaa66d2cfddff4bf;
  p0.m0[3] = (short)0xf8dde6e5fd29f0d5;
  p0.m0[4] = (short)0x9715609ffc74ece9;
  p0.m0[5] = (short)0xb54cda58fbbee8ff;
  p0.m0[6] = (short)0xd3845412fb09e493;
  p0.m0[7] = (short)0xf1bbcdcbfa53e0a9;
  p0.m1[0] = (short)0x8ff34785f99edcbd;
  p0.m1[1] = (short)0xae2ac13ef8e8d8d3;
  p0.m1[2] = (short)0xcc623af8f833d4e7;
  p0.m1[3] = (short)0xea99b4b1f77dd0fd;
  p0.m1[4] = (short)0x88d12e6bf6c8cd91;
  p0.m1[5] = (short)0xa708a824f612c9a7;
  p0.m1[6] = (short)0xc54021def55dc5bb;
  p0.m1[7] = (short)0xe3779b97f4a7c1d1;
  float p1 = 4629.25;
  type53_5 p2 = {};
  p2.m0 = (short)0x9fe68f0af33cb9fb;
  float p3 = 9855.25;
  double p4 = 6117.25;
  type53_1 result = ((__typeof__(&OWN(callee53)))callee)(p0, p1, p2, p3, p4);
  wrong |= result.m0 != (short)0xfa8cfc37f11cadb9;
}

typedef struct { long double m0; long double m1; long double m2; long double m3; _Bool : 0; } type54_1;
typedef struct { _Bool m0 : 1; long double m1; } type54_2;
type54_1 OWN(callee54)(long p0, long p1, long p2, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  __builtin_va_list rest;
  __builtin_va_start(rest, p2);
  long p3 = __builtin_va_arg(rest, long);
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  long p4 = __builtin_va_arg(rest, long);
  wrong |= p4 != (long)0x9715609ffc74ece9;
  long p5 = __builtin_va_arg(rest, long);
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  long p6 = __builtin_va_arg(rest, long);
  wrong |= p6 != (long)0xd3845412fb09e493;
  long p7 = __builtin_va_arg(rest, long);
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  long p8 = __builtin_va_arg(rest, long);
  wrong |= p8 != (long)0x8ff34785f99edcbd;
  type54_2 p9 = __builtin_va_arg(rest, type54_2);
  wrong |= p9.m0 != 1;
  wrong |= p9.m1 != 55.25;
  void* p10 = __builtin_va_arg(rest, void*);
  wrong |= p10 != (void*)0x754cda58;
  double p11 = __builtin_va_arg(rest, double);
  wrong |= p11 != 9729.25;
  __builtin_va_end(rest);
  type54_1 result = {};
  result.m0 = 5991.25;
  result.m1 = 5083.25;
  result.m2 = 1345.25;
  result.m3 = 4629.25;
  return result;
}
void OWN(caller54)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  long p8 = (long)0x8ff34785f99edcbd;
  type54_2 p9 = {};
  p9.m0 = 1;
  p9.m1 = 55.25;
  void* p10 = (void*)0x754cda58;
  double p11 = 9729.25;
  type54_1 result = ((__typeof__(&OWN(callee54)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  wrong |= result.m0 != 5991.25;
  wrong |= result.m1 != 5083.25;
  wrong |= result.m2 != 1345.25;
  wrong |= result.m3 != 4629.25;
}

typedef union { float m0; float m1; } type55_1;
typedef struct { float m0; float m1; float m2; float m3; } type55_2;
void OWN(callee55)(double p0, double p1, double p2, double p3, type55_1 p4, type55_2 p5, float p6, int p7) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4.m0 != 9929.25;
  wrong |= p5.m0 != 6191.25;
  wrong |= p5.m1 != 5155.25;
  wrong |= p5.m2 != 1417.25;
  wrong |= p5.m3 != 4701.25;
  wrong |= p6 != 963.25;
  wrong |= (wide = p7, wide) != (int)0xcc623af8f833d4e7;
}
void OWN(caller55)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  type55_1 p4 = {};
  p4.m0 = 9929.25;
  type55_2 p5 = {};
  p5.m0 = 6191.25;
  p5.m1 = 5155.25;
  p5.m2 = 1417.25;
  p5.m3 = 4701.25;
  float p6 = 963.25;
  int p7 = (int)0xcc623af8f833d4e7;
  ((__typeof__(&OWN(callee55)))callee)(p0, p1, p2, p3, p4, p5, p6, p7);
}

void clang_caller0(void (*)(void)), clang_callee0(void);
void clang_caller1(void (*)(void)), clang_callee1(void);
void clang_caller2(void (*)(void)), clang_callee2(void);
void clang_caller3(void (*)(void)), clang_callee3(void);
void clang_caller4(void (*)(void)), clang_callee4(void);
void clang_caller5(void (*)(void)), clang_callee5(void);
void clang_caller6(void (*)(void)), clang_callee6(void);
void clang_caller7(void (*)(void)), clang_callee7(void);
void clang_caller8(void (*)(void)), clang_callee8(void);
void clang_caller9(void (*)(void)), clang_callee9(void);
void clang_caller10(void (*)(void)), clang_callee10(void);
void clang_caller11(void (*)(void)), clang_callee11(void);
void clang_caller12(void (*)(void)), clang_callee12(void);
void clang_caller13(void (*)(void)), clang_callee13(void);
void clang_caller14(void (*)(void)), clang_callee14(void);
void clang_caller15(void (*)(void)), clang_callee15(void);
void clang_caller16(void (*)(void)), clang_callee16(void);
void clang_caller17(void (*)(void)), clang_callee17(void);
void clang_caller18(void (*)(void)), clang_callee18(void);
void clang_caller19(void (*)(void)), clang_callee19(void);
void clang_caller20(void (*)(void)), clang_callee20(void);
void clang_caller21(void (*)(void)), clang_callee21(void);
void clang_caller22(void (*)(void)), clang_callee22(void);
void clang_caller23(void (*)(void)), clang_callee23(void);
void clang_caller24(void (*)(void)), clang_callee24(void);
void clang_caller25(void (*)(void)), clang_callee25(void);
void clang_caller26(void (*)(void)), clang_callee26(void);
void clang_caller27(void (*)(void)), clang_callee27(void);
void clang_caller28(void (*)(void)), clang_callee28(void);
void clang_caller29(void (*)(void)), clang_callee29(void);
void clang_caller30(void (*)(void)), clang_callee30(void);
void clang_caller31(void (*)(void)), clang_callee31(void);
void clang_caller32(void (*)(void)), clang_callee32(void);
void clang_caller33(void (*)(void)), clang_callee33(void);
void clang_caller34(void (*)(void)), clang_callee34(void);
void clang_caller35(void (*)(void)), clang_callee35(void);
void clang_caller36(void (*)(void)), clang_callee36(void);
void clang_caller37(void (*)(void)), clang_callee37(void);
void clang_caller38(void (*)(void)), clang_callee38(void);
void clang_caller39(void (*)(void)), clang_callee39(void);
void clang_caller40(void (*)(void)), clang_callee40(void);
void clang_caller41(void (*)(void)), clang_callee41(void);
void clang_caller42(void (*)(void)), clang_callee42(void);
void clang_caller43(void (*)(void)), clang_callee43(void);
void clang_caller44(void (*)(void)), clang_callee44(void);
void clang_caller45(void (*)(void)), clang_callee45(void);
void clang_caller46(void (*)(void)), clang_callee46(void);
void clang_caller47(void (*)(void)), clang_callee47(void);
void clang_caller48(void (*)(void)), clang_callee48(void);
void clang_caller49(void (*)(void)), clang_callee49(void);
void clang_caller50(void (*)(void)), clang_callee50(void);
void clang_caller51(void (*)(void)), clang_callee51(void);
void clang_caller52(void (*)(void)), clang_callee52(void);
void clang_caller53(void (*)(void)), clang_callee53(void);
void clang_caller54(void (*)(void)), clang_callee54(void);
void clang_caller55(void (*)(void)), clang_callee55(void);
static const struct test {
  void (*gcc_caller)(void (*)(void)), (*clang_caller)(void (*)(void));
  void (*gcc_callee)(void), (*clang_callee)(void);
} tests[] = {
    {gcc_caller0, clang_caller0, (void (*)(void))gcc_callee0, clang_callee0},
    {gcc_caller1, clang_caller1, (void (*)(void))gcc_callee1, clang_callee1},
    {gcc_caller2, clang_caller2, (void (*)(void))gcc_callee2, clang_callee2},
    {gcc_caller3, clang_caller3, (void (*)(void))gcc_callee3, clang_callee3},
    {gcc_caller4, clang_caller4, (void (*)(void))gcc_callee4, clang_callee4},
    {gcc_caller5, clang_caller5, (void (*)(void))gcc_callee5, clang_callee5},
    {gcc_caller6, clang_caller6, (void (*)(void))gcc_callee6, clang_callee6},
    {gcc_caller7, clang_caller7, (void (*)(void))gcc_callee7, clang_callee7},
    {gcc_caller8, clang_caller8, (void (*)(void))gcc_callee8, clang_callee8},
    {gcc_caller9, clang_caller9, (void (*)(void))gcc_callee9, clang_callee9},
    {gcc_caller10, clang_caller10, (void (*)(void))gcc_callee10, clang_callee10},
    {gcc_caller11, clang_caller11, (void (*)(void))gcc_callee11, clang_callee11},
    {gcc_caller12, clang_caller12, (void (*)(void))gcc_callee12, clang_callee12},
    {gcc_caller13, clang_caller13, (void (*)(void))gcc_callee13, clang_callee13},
    {gcc_caller14, clang_caller14, (void (*)(void))gcc_callee14, clang_callee14},
    {gcc_caller15, clang_caller15, (void (*)(void))gcc_callee15, clang_callee15},
    {gcc_caller16, clang_caller16, (void (*)(void))gcc_callee16, clang_callee16},
    {gcc_caller17, clang_caller17, (void (*)(void))gcc_callee17, clang_callee17},
    {gcc_caller18, clang_caller18, (void (*)(void))gcc_callee18, clang_callee18},
    {gcc_caller19, clang_caller19, (void (*)(void))gcc_callee19, clang_callee19},
    {gcc_caller20, clang_caller20, (void (*)(void))gcc_callee20, clang_callee20},
    {gcc_caller21, clang_caller21, (void (*)(void))gcc_callee21, clang_callee21},
    {gcc_caller22, clang_caller22, (void (*)(void))gcc_callee22, clang_callee22},
    {gcc_caller23, clang_caller23, (void (*)(void))gcc_callee23, clang_callee23},
    {gcc_caller24, clang_caller24, (void (*)(void))gcc_callee24, clang_callee24},
    {gcc_caller25, clang_caller25, (void (*)(void))gcc_callee25, clang_callee25},
    {gcc_caller26, clang_caller26, (void (*)(void))gcc_callee26, clang_callee26},
    {gcc_caller27, clang_caller27, (void (*)(void))gcc_callee27, clang_callee27},
    {gcc_caller28, clang_caller28, (void (*)(void))gcc_callee28, clang_callee28},
    {gcc_caller29, clang_caller29, (void (*)(void))gcc_callee29, clang_callee29},
    {gcc_caller30, clang_caller30, (void (*)(void))gcc_callee30, clang_callee30},
    {gcc_caller31, clang_caller31, (void (*)(void))gcc_callee31, clang_callee31},
    {gcc_caller32, clang_caller32, (void (*)(void))gcc_callee32, clang_callee32},
    {gcc_caller33, clang_caller33, (void (*)(void))gcc_callee33, clang_callee33},
    {gcc_caller34, clang_caller34, (void (*)(void))gcc_callee34, clang_callee34},
    {gcc_caller35, clang_caller35, (void (*)(void))gcc_callee35, clang_callee35},
    {gcc_caller36, clang_caller36, (void (*)(void))gcc_callee36, clang_callee36},
    {gcc_caller37, clang_caller37, (void (*)(void))gcc_callee37, clang_callee37},
    {gcc_caller38, clang_caller38, (void (*)(void))gcc_callee38, clang_callee38},
    {gcc_caller39, clang_caller39, (void (*)(void))gcc_callee39, clang_callee39},
    {gcc_caller40, clang_caller40, (void (*)(void))gcc_callee40, clang_callee40},
    {gcc_caller41, clang_caller41, (void (*)(void))gcc_callee41, clang_callee41},
    {gcc_caller42, clang_caller42, (void (*)(void))gcc_callee42, clang_callee42},
    {gcc_caller43, clang_caller43, (void (*)(void))gcc_callee43, clang_callee43},
    {gcc_caller44, clang_caller44, (void (*)(void))gcc_callee44, clang_callee44},
    {gcc_caller45, clang_caller45, (void (*)(void))gcc_callee45, clang_callee45},
    {gcc_caller46, clang_caller46, (void (*)(void))gcc_callee46, clang_callee46},
    {gcc_caller47, clang_caller47, (void (*)(void))gcc_callee47, clang_callee47},
    {gcc_caller48, clang_caller48, (void (*)(void))gcc_callee48, clang_callee48},
    {gcc_caller49, clang_caller49, (void (*)(void))gcc_callee49, clang_callee49},
    {gcc_caller50, clang_caller50, (void (*)(void))gcc_callee50, clang_callee50},
    {gcc_caller51, clang_caller51, (void (*)(void))gcc_callee51, clang_callee51},
    {gcc_caller52, clang_caller52, (void (*)(void))gcc_callee52, clang_callee52},
    {gcc_caller53, clang_caller53, (void (*)(void))gcc_callee53, clang_callee53},
    {gcc_caller54, clang_caller54, (void (*)(void))gcc_callee54, clang_callee54},
    {gcc_caller55, clang_caller55, (void (*)(void))gcc_callee55, clang_callee55},
};

int printf(const char*, ...);
int fflush(void*);
int wrong;
volatile long long wide;

// gcc with itself checks the test, and clang with itself needs no reading of the ABI.
static const char* const steps[] = {"gcc calls gcc", "clang calls clang", "clang calls gcc", "gcc calls clang"};

static int is_right(const struct test* test, int step) {
  wrong = 0;
  (step == 0 || step == 3 ? test->gcc_caller : test->clang_caller)(step % 2 == 0 ? test->gcc_callee : test->clang_callee);
  return !wrong;
}

// For the fuzzer.
int run(int first) {
  for (int number = first; number < (int)(sizeof tests / sizeof *tests); ++number) {
    for (int step = 0; step < 4 && (step == 0 || !wrong); ++step) {
      printf(is_right(&tests[number], step) ? "." : "x");
      if (step < 3 && !wrong) fflush(0);
    }
    printf("\n");
    fflush(0);
  }
  return 0;
}

int main(void) {
  int status = 0;
  for (int number = 0; number < (int)(sizeof tests / sizeof *tests); ++number) {
    for (int step = 0; step < 4; ++step) {
      if (is_right(&tests[number], step)) continue;
      printf("signature %d goes wrong when %s\n", number, steps[step]);
      fflush(0);
      status = 1;
    }
  }
  return status;
}
