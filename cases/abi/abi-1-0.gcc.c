#define OWN(name) gcc_##name
extern int wrong;
extern volatile long long wide;

typedef struct { signed char m0; signed char m1 : 8; } type0_1;
typedef struct { signed char m0; signed char m1; } type0_2;
void OWN(callee0)(long p0, long p1, long p2, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  __builtin_va_list rest;
  __builtin_va_start(rest, p2);
  long p3 = __builtin_va_arg(rest, long);
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  long p4 = __builtin_va_arg(rest, long);
  wrong |= p4 != (long)0x9715609ffc74ece9;
  type0_1 p5 = __builtin_va_arg(rest, type0_1);
  wrong |= p5.m0 != (signed char)0xb54cda58fbbee8ff;
  wrong |= p5.m1 != -45;
  int p6 = __builtin_va_arg(rest, int);
  wrong |= (wide = p6, wide) != (int)0xf1bbcdcbfa53e0a9;
  type0_2 p7 = __builtin_va_arg(rest, type0_2);
  wrong |= p7.m0 != (signed char)0x8ff34785f99edcbd;
  wrong |= p7.m1 != (signed char)0xae2ac13ef8e8d8d3;
  double p8 = __builtin_va_arg(rest, double);
  wrong |= p8 != 55.25;
  __builtin_va_end(rest);
}
void OWN(caller0)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  type0_1 p5 = {};
  p5.m0 = (signed char)0xb54cda58fbbee8ff;
  p5.m1 = -45;
  int p6 = (int)0xf1bbcdcbfa53e0a9;
  type0_2 p7 = {};
  p7.m0 = (signed char)0x8ff34785f99edcbd;
  p7.m1 = (signed char)0xae2ac13ef8e8d8d3;
  double p8 = 55.25;
  ((__typeof__(&OWN(callee0)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}

typedef struct { float m0; float m1; float m2; } type1_1;
typedef struct { short m0; float m1; } type1_2;
typedef struct { type1_1 m0; type1_2 m1; short m2; float m3; } type1_3;
typedef struct { float m0; short m1; float m2; unsigned short m3; } type1_4;
typedef struct { float m0; type1_4 m1; } type1_5;
type1_3 OWN(callee1)(double p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, type1_5 p8, double p9) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  wrong |= p7 != 1417.25;
  wrong |= p8.m0 != 4701.25;
  wrong |= p8.m1.m0 != 963.25;
  wrong |= p8.m1.m1 != (short)0xcc623af8f833d4e7;
  wrong |= p8.m1.m2 != 6317.25;
  wrong |= p8.m1.m3 != (unsigned short)0x88d12e6bf6c8cd91;
  wrong |= p9 != 5991.25;
  type1_3 result = {};
  result.m0.m0 = 5083.25;
  result.m0.m1 = 1345.25;
  result.m0.m2 = 4629.25;
  result.m1.m0 = (short)0x9fe68f0af33cb9fb;
  result.m1.m1 = 9855.25;
  result.m2 = (short)0xdc55827df1d1b1a5;
  result.m3 = 5209.25;
  return result;
}
void OWN(caller1)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  type1_5 p8 = {};
  p8.m0 = 4701.25;
  p8.m1.m0 = 963.25;
  p8.m1.m1 = (short)0xcc623af8f833d4e7;
  p8.m1.m2 = 6317.25;
  p8.m1.m3 = (unsigned short)0x88d12e6bf6c8cd91;
  double p9 = 5991.25;
  type1_3 result = ((__typeof__(&OWN(callee1)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  wrong |= result.m0.m0 != 5083.25;
  wrong |= result.m0.m1 != 1345.25;
  wrong |= result.m0.m2 != 4629.25;
  wrong |= result.m1.m0 != (short)0x9fe68f0af33cb9fb;
  wrong |= result.m1.m1 != 9855.25;
  wrong |= result.m2 != (short)0xdc55827df1d1b1a5;
  wrong |= result.m3 != 5209.25;
}

typedef struct { long m0; double m1; } type2_1;
typedef struct { double m0; double m1; } type2_2;
type2_1 OWN(callee2)(double p0, double p1, type2_2 p2, int p3) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2.m0 != 383.25;
  wrong |= p2.m1 != 6645.25;
  wrong |= (wide = p3, wide) != (int)0x9715609ffc74ece9;
  type2_1 result = {};
  result.m0 = (long)0xb54cda58fbbee8ff;
  result.m1 = 5155.25;
  return result;
}
void OWN(caller2)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  type2_2 p2 = {};
  p2.m0 = 383.25;
  p2.m1 = 6645.25;
  int p3 = (int)0x9715609ffc74ece9;
  type2_1 result = ((__typeof__(&OWN(callee2)))callee)(p0, p1, p2, p3);
  wrong |= result.m0 != (long)0xb54cda58fbbee8ff;
  wrong |= result.m1 != 5155.25;
}

typedef struct __attribute__((aligned(16))) { int _Complex m0; float m1; } type3_1;
typedef struct { float m0; int _Complex m1; } type3_2;
typedef struct { float m0; int _Complex m1 __attribute__((aligned(8))); int _Complex m2; type3_2 m3; } type3_3;
float OWN(callee3)(float p0, type3_1 p1, type3_3 p2, ...) {
  wrong |= p0 != 5029.25;
  wrong |= __real__ p1.m0 != (int)0xbc6ef372fe94f8ab;
  wrong |= __imag__ p1.m0 != (int)0xdaa66d2cfddff4bf;
  wrong |= p1.m1 != 6645.25;
  wrong |= p2.m0 != 9929.25;
  wrong |= __real__ p2.m1 != (int)0xb54cda58fbbee8ff;
  wrong |= __imag__ p2.m1 != (int)0xd3845412fb09e493;
  wrong |= __real__ p2.m2 != (int)0xf1bbcdcbfa53e0a9;
  wrong |= __imag__ p2.m2 != (int)0x8ff34785f99edcbd;
  wrong |= p2.m3.m0 != 963.25;
  wrong |= __real__ p2.m3.m1 != (int)0xcc623af8f833d4e7;
  wrong |= __imag__ p2.m3.m1 != (int)0xea99b4b1f77dd0fd;
  __builtin_va_list rest;
  __builtin_va_start(rest, p2);
  int p3 = __builtin_va_arg(rest, int);
  wrong |= (wide = p3, wide) != (int)0x88d12e6bf6c8cd91;
  __builtin_va_end(rest);
  float result = 5991.25;
  return result;
}
void OWN(caller3)(void (*callee)(void)) {
  float p0 = 5029.25;
  type3_1 p1 = {};
  __real__ p1.m0 = (int)0xbc6ef372fe94f8ab;
  __imag__ p1.m0 = (int)0xdaa66d2cfddff4bf;
  p1.m1 = 6645.25;
  type3_3 p2 = {};
  p2.m0 = 9929.25;
  __real__ p2.m1 = (int)0xb54cda58fbbee8ff;
  __imag__ p2.m1 = (int)0xd3845412fb09e493;
  __real__ p2.m2 = (int)0xf1bbcdcbfa53e0a9;
  __imag__ p2.m2 = (int)0x8ff34785f99edcbd;
  p2.m3.m0 = 963.25;
  __real__ p2.m3.m1 = (int)0xcc623af8f833d4e7;
  __imag__ p2.m3.m1 = (int)0xea99b4b1f77dd0fd;
  int p3 = (int)0x88d12e6bf6c8cd91;
  float result = ((__typeof__(&OWN(callee3)))callee)(p0, p1, p2, p3);
  wrong |= result != 5991.25;
}

typedef struct { long long m0; long long m1; long long m2; } type4_1;
typedef struct { long long m0; type4_1 m1; long long m2; } type4_2;
typedef struct { long long m0; } type4_3;
long long OWN(callee4)(type4_2 p0, type4_3 p1, ...) {
  wrong |= p0.m0 != (long long)0x9e3779b9ff4afc95;
  wrong |= p0.m1.m0 != (long long)0xbc6ef372fe94f8ab;
  wrong |= p0.m1.m1 != (long long)0xdaa66d2cfddff4bf;
  wrong |= p0.m1.m2 != (long long)0xf8dde6e5fd29f0d5;
  wrong |= p0.m2 != (long long)0x9715609ffc74ece9;
  wrong |= p1.m0 != (long long)0xb54cda58fbbee8ff;
  __builtin_va_list rest;
  __builtin_va_start(rest, p1);
  int p2 = __builtin_va_arg(rest, int);
  wrong |= (wide = p2, wide) != (int)0xd3845412fb09e493;
  __builtin_va_end(rest);
  long long result = (long long)0xf1bbcdcbfa53e0a9;
  return result;
}
void OWN(caller4)(void (*callee)(void)) {
  type4_2 p0 = {};
  p0.m0 = (long long)0x9e3779b9ff4afc95;
  p0.m1.m0 = (long long)0xbc6ef372fe94f8ab;
  p0.m1.m1 = (long long)0xdaa66d2cfddff4bf;
  p0.m1.m2 = (long long)0xf8dde6e5fd29f0d5;
  p0.m2 = (long long)0x9715609ffc74ece9;
  type4_3 p1 = {};
  p1.m0 = (long long)0xb54cda58fbbee8ff;
  int p2 = (int)0xd3845412fb09e493;
  long long result = ((__typeof__(&OWN(callee4)))callee)(p0, p1, p2);
  wrong |= result != (long long)0xf1bbcdcbfa53e0a9;
}

typedef struct { unsigned char m0 : 4; double m1; signed char m2 : 7; signed char : 6; int m4 : 1; } type5_1;
typedef struct { double m0; double m1; double m2; } type5_2;
void OWN(callee5)(double p0, type5_1 p1, type5_2 p2, int p3) {
  wrong |= p0 != 5029.25;
  wrong |= p1.m0 != 0xb;
  wrong |= p1.m1 != 383.25;
  wrong |= p1.m2 != -4;
  wrong |= p1.m4 != -1;
  wrong |= p2.m0 != 6191.25;
  wrong |= p2.m1 != 5155.25;
  wrong |= p2.m2 != 1417.25;
  wrong |= (wide = p3, wide) != (int)0x8ff34785f99edcbd;
}
void OWN(caller5)(void (*callee)(void)) {
  double p0 = 5029.25;
  type5_1 p1 = {};
  p1.m0 = 0xb;
  p1.m1 = 383.25;
  p1.m2 = -4;
  p1.m4 = -1;
  type5_2 p2 = {};
  p2.m0 = 6191.25;
  p2.m1 = 5155.25;
  p2.m2 = 1417.25;
  int p3 = (int)0x8ff34785f99edcbd;
  ((__typeof__(&OWN(callee5)))callee)(p0, p1, p2, p3);
}

typedef struct __attribute__((packed)) { long m0; } type6_1;
long OWN(callee6)(double p0, ...) {
  wrong |= p0 != 5029.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p0);
  double p1 = __builtin_va_arg(rest, double);
  wrong |= p1 != 1291.25;
  double p2 = __builtin_va_arg(rest, double);
  wrong |= p2 != 383.25;
  double p3 = __builtin_va_arg(rest, double);
  wrong |= p3 != 6645.25;
  type6_1 p4 = __builtin_va_arg(rest, type6_1);
  wrong |= p4.m0 != (long)0x9715609ffc74ece9;
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 6191.25;
  __builtin_va_end(rest);
  long result = (long)0xd3845412fb09e493;
  return result;
}
void OWN(caller6)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  type6_1 p4 = {};
  p4.m0 = (long)0x9715609ffc74ece9;
  double p5 = 6191.25;
  long result = ((__typeof__(&OWN(callee6)))callee)(p0, p1, p2, p3, p4, p5);
  wrong |= result != (long)0xd3845412fb09e493;
}

typedef struct { unsigned short m0 : 11; void* m1; double m2; } type7_1;
typedef struct { long double _Complex m0; type7_1 m1; } type7_2;
typedef struct { void* m0; void* m1; } type7_3;
type7_2 OWN(callee7)(long p0, long p1, long p2, type7_3 p3, double p4, double p5, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3.m0 != (void*)0x7c6ef372;
  wrong |= p3.m1 != (void*)0x4b8ab04f;
  wrong |= p4 != 6191.25;
  wrong |= p5 != 5155.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p5);
  double p6 = __builtin_va_arg(rest, double);
  wrong |= p6 != 1417.25;
  __builtin_va_end(rest);
  type7_2 result = {};
  __real__ result.m0 = 4701.25;
  __imag__ result.m0 = 963.25;
  result.m1.m0 = 0x663;
  result.m1.m1 = (void*)0x754cda58;
  result.m1.m2 = 9729.25;
  return result;
}
void OWN(caller7)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  type7_3 p3 = {};
  p3.m0 = (void*)0x7c6ef372;
  p3.m1 = (void*)0x4b8ab04f;
  double p4 = 6191.25;
  double p5 = 5155.25;
  double p6 = 1417.25;
  type7_2 result = ((__typeof__(&OWN(callee7)))callee)(p0, p1, p2, p3, p4, p5, p6);
  wrong |= __real__ result.m0 != 4701.25;
  wrong |= __imag__ result.m0 != 963.25;
  wrong |= result.m1.m0 != 0x663;
  wrong |= result.m1.m1 != (void*)0x754cda58;
  wrong |= result.m1.m2 != 9729.25;
}

void OWN(callee8)(unsigned p0, int p1) {
  wrong |= (wide = p0, wide) != (unsigned)0x9e3779b9ff4afc95;
  wrong |= (wide = p1, wide) != (int)0xbc6ef372fe94f8ab;
}
void OWN(caller8)(void (*callee)(void)) {
  unsigned p0 = (unsigned)0x9e3779b9ff4afc95;
  int p1 = (int)0xbc6ef372fe94f8ab;
  ((__typeof__(&OWN(callee8)))callee)(p0, p1);
}

typedef struct { float m0; float m1; } type9_1;
typedef struct { float m0; } type9_2;
typedef struct { float m0; float m1; float m2; } type9_3;
typedef struct { float m0; float m1; float m2; float m3; type9_3 m4; } type9_4;
type9_1 OWN(callee9)(signed char p0, long double p1, type9_2 p2, type9_4 p3, double p4) {
  wrong |= (wide = p0, wide) != (signed char)0x9e3779b9ff4afc95;
  wrong |= p1 != 1291.25;
  wrong |= p2.m0 != 383.25;
  wrong |= p3.m0 != 6645.25;
  wrong |= p3.m1 != 9929.25;
  wrong |= p3.m2 != 6191.25;
  wrong |= p3.m3 != 5155.25;
  wrong |= p3.m4.m0 != 1417.25;
  wrong |= p3.m4.m1 != 4701.25;
  wrong |= p3.m4.m2 != 963.25;
  wrong |= p4 != 55.25;
  type9_1 result = {};
  result.m0 = 6317.25;
  result.m1 = 9729.25;
  return result;
}
void OWN(caller9)(void (*callee)(void)) {
  signed char p0 = (signed char)0x9e3779b9ff4afc95;
  long double p1 = 1291.25;
  type9_2 p2 = {};
  p2.m0 = 383.25;
  type9_4 p3 = {};
  p3.m0 = 6645.25;
  p3.m1 = 9929.25;
  p3.m2 = 6191.25;
  p3.m3 = 5155.25;
  p3.m4.m0 = 1417.25;
  p3.m4.m1 = 4701.25;
  p3.m4.m2 = 963.25;
  double p4 = 55.25;
  type9_1 result = ((__typeof__(&OWN(callee9)))callee)(p0, p1, p2, p3, p4);
  wrong |= result.m0 != 6317.25;
  wrong |= result.m1 != 9729.25;
}

typedef struct { signed char m0; signed char m1; _Bool m2[3]; signed char m3[2]; } type10_1;
void OWN(callee10)(double p0, double p1, double p2, type10_1 p3, double p4, double p5) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3.m0 != (signed char)0xf8dde6e5fd29f0d5;
  wrong |= p3.m1 != (signed char)0x9715609ffc74ece9;
  wrong |= p3.m2[0] != 1;
  wrong |= p3.m2[1] != 1;
  wrong |= p3.m2[2] != 1;
  wrong |= p3.m3[0] != (signed char)0x8ff34785f99edcbd;
  wrong |= p3.m3[1] != (signed char)0xae2ac13ef8e8d8d3;
  wrong |= p4 != 55.25;
  wrong |= p5 != 6317.25;
}
void OWN(caller10)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  type10_1 p3 = {};
  p3.m0 = (signed char)0xf8dde6e5fd29f0d5;
  p3.m1 = (signed char)0x9715609ffc74ece9;
  p3.m2[0] = 1;
  p3.m2[1] = 1;
  p3.m2[2] = 1;
  p3.m3[0] = (signed char)0x8ff34785f99edcbd;
  p3.m3[1] = (signed char)0xae2ac13ef8e8d8d3;
  double p4 = 55.25;
  double p5 = 6317.25;
  ((__typeof__(&OWN(callee10)))callee)(p0, p1, p2, p3, p4, p5);
}

typedef struct { double m0; } type11_1;
typedef struct { double m0; type11_1 m1; } type11_2;
typedef struct { double m0; } type11_3;
typedef struct { double m0; type11_3 m1; double m2; double m3; double m4; } type11_4;
typedef struct { double m0; double m1 __attribute__((aligned(8))); } type11_5;
typedef struct __attribute__((aligned(32))) { type11_5 m0; } type11_6;
type11_2 OWN(callee11)(type11_4 p0, double p1, type11_6 p2, int p3) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p0.m1.m0 != 1291.25;
  wrong |= p0.m2 != 383.25;
  wrong |= p0.m3 != 6645.25;
  wrong |= p0.m4 != 9929.25;
  wrong |= p1 != 6191.25;
  wrong |= p2.m0.m0 != 5155.25;
  wrong |= p2.m0.m1 != 1417.25;
  wrong |= (wide = p3, wide) != (int)0x8ff34785f99edcbd;
  type11_2 result = {};
  result.m0 = 963.25;
  result.m1.m0 = 55.25;
  return result;
}
void OWN(caller11)(void (*callee)(void)) {
  type11_4 p0 = {};
  p0.m0 = 5029.25;
  p0.m1.m0 = 1291.25;
  p0.m2 = 383.25;
  p0.m3 = 6645.25;
  p0.m4 = 9929.25;
  double p1 = 6191.25;
  type11_6 p2 = {};
  p2.m0.m0 = 5155.25;
  p2.m0.m1 = 1417.25;
  int p3 = (int)0x8ff34785f99edcbd;
  type11_2 result = ((__typeof__(&OWN(callee11)))callee)(p0, p1, p2, p3);
  wrong |= result.m0 != 963.25;
  wrong |= result.m1.m0 != 55.25;
}

typedef struct { float m0 __attribute__((aligned(8))); float m1; } type12_1;
typedef struct __attribute__((aligned(16))) { float m0; float m1; } type12_2;
void OWN(callee12)(type12_1 p0, type12_2 p1, int p2) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p0.m1 != 1291.25;
  wrong |= p1.m0 != 383.25;
  wrong |= p1.m1 != 6645.25;
  wrong |= (wide = p2, wide) != (int)0x9715609ffc74ece9;
}
void OWN(caller12)(void (*callee)(void)) {
  type12_1 p0 = {};
  p0.m0 = 5029.25;
  p0.m1 = 1291.25;
  type12_2 p1 = {};
  p1.m0 = 383.25;
  p1.m1 = 6645.25;
  int p2 = (int)0x9715609ffc74ece9;
  ((__typeof__(&OWN(callee12)))callee)(p0, p1, p2);
}

typedef struct { float m0; } type13_1;
typedef struct { signed char _Complex m0; signed char _Complex m1; } type13_2;
typedef struct { type13_1 m0; type13_2 m1; unsigned long long m2; } type13_3;
typedef struct { unsigned char m0 : 7; unsigned long long m1; unsigned long long m2; } type13_4;
type13_3 OWN(callee13)(type13_4 p0, float p1, int p2) {
  wrong |= p0.m0 != 0x4f;
  wrong |= p0.m1 != (unsigned long long)0xbc6ef372fe94f8ab;
  wrong |= p0.m2 != (unsigned long long)0xdaa66d2cfddff4bf;
  wrong |= p1 != 6645.25;
  wrong |= (wide = p2, wide) != (int)0x9715609ffc74ece9;
  type13_3 result = {};
  result.m0.m0 = 6191.25;
  __real__ result.m1.m0 = (signed char)0xd3845412fb09e493;
  __imag__ result.m1.m0 = (signed char)0xf1bbcdcbfa53e0a9;
  __real__ result.m1.m1 = (signed char)0x8ff34785f99edcbd;
  __imag__ result.m1.m1 = (signed char)0xae2ac13ef8e8d8d3;
  result.m2 = (unsigned long long)0xcc623af8f833d4e7;
  return result;
}
void OWN(caller13)(void (*callee)(void)) {
  type13_4 p0 = {};
  p0.m0 = 0x4f;
  p0.m1 = (unsigned long long)0xbc6ef372fe94f8ab;
  p0.m2 = (unsigned long long)0xdaa66d2cfddff4bf;
  float p1 = 6645.25;
  int p2 = (int)0x9715609ffc74ece9;
  type13_3 result = ((__typeof__(&OWN(callee13)))callee)(p0, p1, p2);
  wrong |= result.m0.m0 != 6191.25;
  wrong |= __real__ result.m1.m0 != (signed char)0xd3845412fb09e493;
  wrong |= __imag__ result.m1.m0 != (signed char)0xf1bbcdcbfa53e0a9;
  wrong |= __real__ result.m1.m1 != (signed char)0x8ff34785f99edcbd;
  wrong |= __imag__ result.m1.m1 != (signed char)0xae2ac13ef8e8d8d3;
  wrong |= result.m2 != (unsigned long long)0xcc623af8f833d4e7;
}

typedef struct { float _Complex m0; long long m1; long long m2; } type14_1;
void OWN(callee14)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, type14_1 p8, double p9) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  wrong |= __real__ p8.m0 != 4701.25;
  wrong |= __imag__ p8.m0 != 963.25;
  wrong |= p8.m1 != (long long)0xcc623af8f833d4e7;
  wrong |= p8.m2 != (long long)0xea99b4b1f77dd0fd;
  wrong |= p9 != 9729.25;
}
void OWN(caller14)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  type14_1 p8 = {};
  __real__ p8.m0 = 4701.25;
  __imag__ p8.m0 = 963.25;
  p8.m1 = (long long)0xcc623af8f833d4e7;
  p8.m2 = (long long)0xea99b4b1f77dd0fd;
  double p9 = 9729.25;
  ((__typeof__(&OWN(callee14)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}

typedef struct { short m0 : 12; float m1; } type15_1;
double OWN(callee15)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, double p7, double p8, double p9, double p10, double p11, double p12, double p13, double p14, type15_1 p15, float p16, double p17) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != 1417.25;
  wrong |= p8 != 4701.25;
  wrong |= p9 != 963.25;
  wrong |= p10 != 55.25;
  wrong |= p11 != 6317.25;
  wrong |= p12 != 9729.25;
  wrong |= p13 != 5991.25;
  wrong |= p14 != 5083.25;
  wrong |= p15.m0 != -457;
  wrong |= p15.m1 != 4629.25;
  wrong |= p16 != 891.25;
  wrong |= p17 != 9855.25;
  double result = 6117.25;
  return result;
}
void OWN(caller15)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  double p7 = 1417.25;
  double p8 = 4701.25;
  double p9 = 963.25;
  double p10 = 55.25;
  double p11 = 6317.25;
  double p12 = 9729.25;
  double p13 = 5991.25;
  double p14 = 5083.25;
  type15_1 p15 = {};
  p15.m0 = -457;
  p15.m1 = 4629.25;
  float p16 = 891.25;
  double p17 = 9855.25;
  double result = ((__typeof__(&OWN(callee15)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
  wrong |= result != 6117.25;
}

typedef struct __attribute__((aligned(8))) { int m0 : 4; } type16_1;
void OWN(callee16)(type16_1 p0, int p1) {
  wrong |= p0.m0 != -7;
  wrong |= (wide = p1, wide) != (int)0xbc6ef372fe94f8ab;
}
void OWN(caller16)(void (*callee)(void)) {
  type16_1 p0 = {};
  p0.m0 = -7;
  int p1 = (int)0xbc6ef372fe94f8ab;
  ((__typeof__(&OWN(callee16)))callee)(p0, p1);
}

typedef union { unsigned long long m0; } type17_1;
typedef struct { unsigned long long m0; unsigned long long m1; unsigned long long m2; unsigned long long m3; unsigned long long m4; } type17_2;
typedef struct { unsigned long long m0; unsigned long long m1; unsigned long long m2; unsigned long long m3; type17_2 m4; } type17_3;
type17_1 OWN(callee17)(type17_3 p0, unsigned long long p1, int p2) {
  wrong |= p0.m0 != (unsigned long long)0x9e3779b9ff4afc95;
  wrong |= p0.m1 != (unsigned long long)0xbc6ef372fe94f8ab;
  wrong |= p0.m2 != (unsigned long long)0xdaa66d2cfddff4bf;
  wrong |= p0.m3 != (unsigned long long)0xf8dde6e5fd29f0d5;
  wrong |= p0.m4.m0 != (unsigned long long)0x9715609ffc74ece9;
  wrong |= p0.m4.m1 != (unsigned long long)0xb54cda58fbbee8ff;
  wrong |= p0.m4.m2 != (unsigned long long)0xd3845412fb09e493;
  wrong |= p0.m4.m3 != (unsigned long long)0xf1bbcdcbfa53e0a9;
  wrong |= p0.m4.m4 != (unsigned long long)0x8ff34785f99edcbd;
  wrong |= p1 != (unsigned long long)0xae2ac13ef8e8d8d3;
  wrong |= (wide = p2, wide) != (int)0xcc623af8f833d4e7;
  type17_1 result = {};
  result.m0 = (unsigned long long)0xea99b4b1f77dd0fd;
  return result;
}
void OWN(caller17)(void (*callee)(void)) {
  type17_3 p0 = {};
  p0.m0 = (unsigned long long)0x9e3779b9ff4afc95;
  p0.m1 = (unsigned long long)0xbc6ef372fe94f8ab;
  p0.m2 = (unsigned long long)0xdaa66d2cfddff4bf;
  p0.m3 = (unsigned long long)0xf8dde6e5fd29f0d5;
  p0.m4.m0 = (unsigned long long)0x9715609ffc74ece9;
  p0.m4.m1 = (unsigned long long)0xb54cda58fbbee8ff;
  p0.m4.m2 = (unsigned long long)0xd3845412fb09e493;
  p0.m4.m3 = (unsigned long long)0xf1bbcdcbfa53e0a9;
  p0.m4.m4 = (unsigned long long)0x8ff34785f99edcbd;
  unsigned long long p1 = (unsigned long long)0xae2ac13ef8e8d8d3;
  int p2 = (int)0xcc623af8f833d4e7;
  type17_1 result = ((__typeof__(&OWN(callee17)))callee)(p0, p1, p2);
  wrong |= result.m0 != (unsigned long long)0xea99b4b1f77dd0fd;
}

typedef struct __attribute__((packed)) { float m0 __attribute__((aligned(8))); float m1; } type18_1;
typedef struct { double m0; double m1; } type18_2;
typedef struct __attribute__((packed)) { double m0; double m1 __attribute__((aligned(16))); double m2; double m3 __attribute__((aligned(32))); } type18_3;
type18_1 OWN(callee18)(long p0, long p1, long p2, double p3, double p4, double p5, type18_2 p6, double p7, type18_3 p8, double p9, int p10) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  wrong |= p6.m0 != 5155.25;
  wrong |= p6.m1 != 1417.25;
  wrong |= p7 != 4701.25;
  wrong |= p8.m0 != 963.25;
  wrong |= p8.m1 != 55.25;
  wrong |= p8.m2 != 6317.25;
  wrong |= p8.m3 != 9729.25;
  wrong |= p9 != 5991.25;
  wrong |= (wide = p10, wide) != (int)0xc54021def55dc5bb;
  type18_1 result = {};
  result.m0 = 1345.25;
  result.m1 = 4629.25;
  return result;
}
void OWN(caller18)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  type18_2 p6 = {};
  p6.m0 = 5155.25;
  p6.m1 = 1417.25;
  double p7 = 4701.25;
  type18_3 p8 = {};
  p8.m0 = 963.25;
  p8.m1 = 55.25;
  p8.m2 = 6317.25;
  p8.m3 = 9729.25;
  double p9 = 5991.25;
  int p10 = (int)0xc54021def55dc5bb;
  type18_1 result = ((__typeof__(&OWN(callee18)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  wrong |= result.m0 != 1345.25;
  wrong |= result.m1 != 4629.25;
}

typedef struct { unsigned short m0; unsigned short m1[2]; unsigned short m2; } type19_1;
typedef struct { unsigned short m0[1]; unsigned short m1; unsigned short m2[2]; } type19_2;
typedef union { unsigned short m0[1]; unsigned short m1; type19_2 m2[2]; unsigned short m3; } type19_3;
void OWN(callee19)(double p0, unsigned short p1, double p2, type19_1 p3, double p4, double p5, double p6, double p7, double p8, type19_3 p9, double p10, double p11) {
  wrong |= p0 != 5029.25;
  wrong |= (wide = p1, wide) != (unsigned short)0xbc6ef372fe94f8ab;
  wrong |= p2 != 383.25;
  wrong |= p3.m0 != (unsigned short)0xf8dde6e5fd29f0d5;
  wrong |= p3.m1[0] != (unsigned short)0x9715609ffc74ece9;
  wrong |= p3.m1[1] != (unsigned short)0xb54cda58fbbee8ff;
  wrong |= p3.m2 != (unsigned short)0xd3845412fb09e493;
  wrong |= p4 != 1417.25;
  wrong |= p5 != 4701.25;
  wrong |= p6 != 963.25;
  wrong |= p7 != 55.25;
  wrong |= p8 != 6317.25;
  wrong |= p9.m0[0] != (unsigned short)0x88d12e6bf6c8cd91;
  wrong |= p10 != 5991.25;
  wrong |= p11 != 5083.25;
}
void OWN(caller19)(void (*callee)(void)) {
  double p0 = 5029.25;
  unsigned short p1 = (unsigned short)0xbc6ef372fe94f8ab;
  double p2 = 383.25;
  type19_1 p3 = {};
  p3.m0 = (unsigned short)0xf8dde6e5fd29f0d5;
  p3.m1[0] = (unsigned short)0x9715609ffc74ece9;
  p3.m1[1] = (unsigned short)0xb54cda58fbbee8ff;
  p3.m2 = (unsigned short)0xd3845412fb09e493;
  double p4 = 1417.25;
  double p5 = 4701.25;
  double p6 = 963.25;
  double p7 = 55.25;
  double p8 = 6317.25;
  type19_3 p9 = {};
  p9.m0[0] = (unsigned short)0x88d12e6bf6c8cd91;
  double p10 = 5991.25;
  double p11 = 5083.25;
  ((__typeof__(&OWN(callee19)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}

typedef struct { unsigned long long m0; unsigned long long m1; } type20_1;
typedef struct __attribute__((aligned(16))) { float m0[2]; unsigned long long m1[3] __attribute__((aligned(8))); type20_1 m2[1]; float m3; } type20_2;
typedef struct { float m0; type20_2 m1; } type20_3;
float OWN(callee20)(unsigned long long p0, type20_3 p1, unsigned long long p2, double p3) {
  wrong |= p0 != (unsigned long long)0x9e3779b9ff4afc95;
  wrong |= p1.m0 != 1291.25;
  wrong |= p1.m1.m0[0] != 383.25;
  wrong |= p1.m1.m0[1] != 6645.25;
  wrong |= p1.m1.m1[0] != (unsigned long long)0x9715609ffc74ece9;
  wrong |= p1.m1.m1[1] != (unsigned long long)0xb54cda58fbbee8ff;
  wrong |= p1.m1.m1[2] != (unsigned long long)0xd3845412fb09e493;
  wrong |= p1.m1.m2[0].m0 != (unsigned long long)0xf1bbcdcbfa53e0a9;
  wrong |= p1.m1.m2[0].m1 != (unsigned long long)0x8ff34785f99edcbd;
  wrong |= p1.m1.m3 != 963.25;
  wrong |= p2 != (unsigned long long)0xcc623af8f833d4e7;
  wrong |= p3 != 6317.25;
  float result = 9729.25;
  return result;
}
void OWN(caller20)(void (*callee)(void)) {
  unsigned long long p0 = (unsigned long long)0x9e3779b9ff4afc95;
  type20_3 p1 = {};
  p1.m0 = 1291.25;
  p1.m1.m0[0] = 383.25;
  p1.m1.m0[1] = 6645.25;
  p1.m1.m1[0] = (unsigned long long)0x9715609ffc74ece9;
  p1.m1.m1[1] = (unsigned long long)0xb54cda58fbbee8ff;
  p1.m1.m1[2] = (unsigned long long)0xd3845412fb09e493;
  p1.m1.m2[0].m0 = (unsigned long long)0xf1bbcdcbfa53e0a9;
  p1.m1.m2[0].m1 = (unsigned long long)0x8ff34785f99edcbd;
  p1.m1.m3 = 963.25;
  unsigned long long p2 = (unsigned long long)0xcc623af8f833d4e7;
  double p3 = 6317.25;
  float result = ((__typeof__(&OWN(callee20)))callee)(p0, p1, p2, p3);
  wrong |= result != 9729.25;
}

typedef struct { long long m0; } type21_1;
type21_1 OWN(callee21)(long long p0, int p1) {
  wrong |= p0 != (long long)0x9e3779b9ff4afc95;
  wrong |= (wide = p1, wide) != (int)0xbc6ef372fe94f8ab;
  type21_1 result = {};
  result.m0 = (long long)0xdaa66d2cfddff4bf;
  return result;
}
void OWN(caller21)(void (*callee)(void)) {
  long long p0 = (long long)0x9e3779b9ff4afc95;
  int p1 = (int)0xbc6ef372fe94f8ab;
  type21_1 result = ((__typeof__(&OWN(callee21)))callee)(p0, p1);
  wrong |= result.m0 != (long long)0xdaa66d2cfddff4bf;
}

typedef struct { int m0[3]; float m1; int m2; signed char _Complex m3; } type22_1;
type22_1 OWN(callee22)(double p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, double p8, float p9, int p10) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  wrong |= p7 != 1417.25;
  wrong |= p8 != 4701.25;
  wrong |= p9 != 963.25;
  wrong |= (wide = p10, wide) != (int)0xcc623af8f833d4e7;
  type22_1 result = {};
  result.m0[0] = (int)0xea99b4b1f77dd0fd;
  result.m0[1] = (int)0x88d12e6bf6c8cd91;
  result.m0[2] = (int)0xa708a824f612c9a7;
  result.m1 = 5083.25;
  result.m2 = (int)0xe3779b97f4a7c1d1;
  __real__ result.m3 = (signed char)0x81af1551f3f2bde5;
  __imag__ result.m3 = (signed char)0x9fe68f0af33cb9fb;
  return result;
}
void OWN(caller22)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  double p8 = 4701.25;
  float p9 = 963.25;
  int p10 = (int)0xcc623af8f833d4e7;
  type22_1 result = ((__typeof__(&OWN(callee22)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  wrong |= result.m0[0] != (int)0xea99b4b1f77dd0fd;
  wrong |= result.m0[1] != (int)0x88d12e6bf6c8cd91;
  wrong |= result.m0[2] != (int)0xa708a824f612c9a7;
  wrong |= result.m1 != 5083.25;
  wrong |= result.m2 != (int)0xe3779b97f4a7c1d1;
  wrong |= __real__ result.m3 != (signed char)0x81af1551f3f2bde5;
  wrong |= __imag__ result.m3 != (signed char)0x9fe68f0af33cb9fb;
}

typedef struct { unsigned char m0 : 2; unsigned char m1; } type23_1;
type23_1 OWN(callee23)(unsigned char p0, unsigned char p1, int p2) {
  wrong |= (wide = p0, wide) != (unsigned char)0x9e3779b9ff4afc95;
  wrong |= (wide = p1, wide) != (unsigned char)0xbc6ef372fe94f8ab;
  wrong |= (wide = p2, wide) != (int)0xdaa66d2cfddff4bf;
  type23_1 result = {};
  result.m0 = 0x3;
  result.m1 = (unsigned char)0x9715609ffc74ece9;
  return result;
}
void OWN(caller23)(void (*callee)(void)) {
  unsigned char p0 = (unsigned char)0x9e3779b9ff4afc95;
  unsigned char p1 = (unsigned char)0xbc6ef372fe94f8ab;
  int p2 = (int)0xdaa66d2cfddff4bf;
  type23_1 result = ((__typeof__(&OWN(callee23)))callee)(p0, p1, p2);
  wrong |= result.m0 != 0x3;
  wrong |= result.m1 != (unsigned char)0x9715609ffc74ece9;
}

typedef struct __attribute__((aligned(16))) { unsigned m0 : 11; double m1; } type24_1;
typedef struct { unsigned long long m0 : 33; unsigned : 31; } type24_2;
void OWN(callee24)(type24_1 p0, long p1, long p2, type24_2 p3, double p4) {
  wrong |= p0.m0 != 0x4f1;
  wrong |= p0.m1 != 1291.25;
  wrong |= p1 != (long)0xdaa66d2cfddff4bf;
  wrong |= p2 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p3.m0 != 0x12e2ac13f;
  wrong |= p4 != 6191.25;
}
void OWN(caller24)(void (*callee)(void)) {
  type24_1 p0 = {};
  p0.m0 = 0x4f1;
  p0.m1 = 1291.25;
  long p1 = (long)0xdaa66d2cfddff4bf;
  long p2 = (long)0xf8dde6e5fd29f0d5;
  type24_2 p3 = {};
  p3.m0 = 0x12e2ac13f;
  double p4 = 6191.25;
  ((__typeof__(&OWN(callee24)))callee)(p0, p1, p2, p3, p4);
}

typedef struct { long m0; unsigned long long m1; } type25_1;
long OWN(callee25)(type25_1 p0, int p1) {
  wrong |= p0.m0 != (long)0x9e3779b9ff4afc95;
  wrong |= p0.m1 != (unsigned long long)0xbc6ef372fe94f8ab;
  wrong |= (wide = p1, wide) != (int)0xdaa66d2cfddff4bf;
  long result = (long)0xf8dde6e5fd29f0d5;
  return result;
}
void OWN(caller25)(void (*callee)(void)) {
  type25_1 p0 = {};
  p0.m0 = (long)0x9e3779b9ff4afc95;
  p0.m1 = (unsigned long long)0xbc6ef372fe94f8ab;
  int p1 = (int)0xdaa66d2cfddff4bf;
  long result = ((__typeof__(&OWN(callee25)))callee)(p0, p1);
  wrong |= result != (long)0xf8dde6e5fd29f0d5;
}

typedef struct { void* m0; void* m1; unsigned char m2 : 3; short m3 : 11; } type26_1;
void OWN(callee26)(type26_1 p0, double p1, double p2, double p3, double p4, void* p5, double p6, void* p7, void* p8, double p9, int p10) {
  wrong |= p0.m0 != (void*)0x4f1bbcdc;
  wrong |= p0.m1 != (void*)0x5e3779b9;
  wrong |= p0.m2 != 0x6;
  wrong |= p0.m3 != -58;
  wrong |= p1 != 9929.25;
  wrong |= p2 != 6191.25;
  wrong |= p3 != 5155.25;
  wrong |= p4 != 1417.25;
  wrong |= p5 != (void*)0x47f9a3c2;
  wrong |= p6 != 963.25;
  wrong |= p7 != (void*)0x66311d7c;
  wrong |= p8 != (void*)0x754cda58;
  wrong |= p9 != 9729.25;
  wrong |= (wide = p10, wide) != (int)0xa708a824f612c9a7;
}
void OWN(caller26)(void (*callee)(void)) {
  type26_1 p0 = {};
  p0.m0 = (void*)0x4f1bbcdc;
  p0.m1 = (void*)0x5e3779b9;
  p0.m2 = 0x6;
  p0.m3 = -58;
  double p1 = 9929.25;
  double p2 = 6191.25;
  double p3 = 5155.25;
  double p4 = 1417.25;
  void* p5 = (void*)0x47f9a3c2;
  double p6 = 963.25;
  void* p7 = (void*)0x66311d7c;
  void* p8 = (void*)0x754cda58;
  double p9 = 9729.25;
  int p10 = (int)0xa708a824f612c9a7;
  ((__typeof__(&OWN(callee26)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}

typedef struct { float m0; } type27_1;
typedef struct __attribute__((packed)) { signed char m0 : 3; type27_1 m1; float m2; } type27_2;
typedef struct { float m0; } type27_3;
typedef struct { float m0; float m1; float m2; float m3; type27_3 m4; } type27_4;
typedef struct __attribute__((packed)) { short m0 : 14; float m1; } type27_5;
typedef struct { unsigned m0 : 18; } type27_6;
type27_2 OWN(callee27)(long p0, long p1, type27_4 p2, float p3, type27_5 p4, type27_6 p5, double p6) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2.m0 != 383.25;
  wrong |= p2.m1 != 6645.25;
  wrong |= p2.m2 != 9929.25;
  wrong |= p2.m3 != 6191.25;
  wrong |= p2.m4.m0 != 5155.25;
  wrong |= p3 != 1417.25;
  wrong |= p4.m0 != -7172;
  wrong |= p4.m1 != 963.25;
  wrong |= p5.m0 != 0x33188;
  wrong |= p6 != 6317.25;
  type27_2 result = {};
  result.m0 = -4;
  result.m1.m0 = 5991.25;
  result.m2 = 5083.25;
  return result;
}
void OWN(caller27)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  type27_4 p2 = {};
  p2.m0 = 383.25;
  p2.m1 = 6645.25;
  p2.m2 = 9929.25;
  p2.m3 = 6191.25;
  p2.m4.m0 = 5155.25;
  float p3 = 1417.25;
  type27_5 p4 = {};
  p4.m0 = -7172;
  p4.m1 = 963.25;
  type27_6 p5 = {};
  p5.m0 = 0x33188;
  double p6 = 6317.25;
  type27_2 result = ((__typeof__(&OWN(callee27)))callee)(p0, p1, p2, p3, p4, p5, p6);
  wrong |= result.m0 != -4;
  wrong |= result.m1.m0 != 5991.25;
  wrong |= result.m2 != 5083.25;
}

typedef struct { int m0 : 1; } type28_1;
typedef struct { double m0; } type28_2;
typedef struct { double m0; double m1; } type28_3;
void OWN(callee28)(double p0, double p1, double p2, double p3, type28_1 p4, type28_2 p5, double p6, ...) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4.m0 != -1;
  wrong |= p5.m0 != 6191.25;
  wrong |= p6 != 5155.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p6);
  type28_3 p7 = __builtin_va_arg(rest, type28_3);
  wrong |= p7.m0 != 1417.25;
  wrong |= p7.m1 != 4701.25;
  double p8 = __builtin_va_arg(rest, double);
  wrong |= p8 != 963.25;
  __builtin_va_end(rest);
}
void OWN(caller28)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  type28_1 p4 = {};
  p4.m0 = -1;
  type28_2 p5 = {};
  p5.m0 = 6191.25;
  double p6 = 5155.25;
  type28_3 p7 = {};
  p7.m0 = 1417.25;
  p7.m1 = 4701.25;
  double p8 = 963.25;
  ((__typeof__(&OWN(callee28)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}

typedef union { float m0; float m1; } type29_1;
typedef union { float m0; type29_1 m1; float m2; float m3; float m4; } type29_2;
typedef struct { float m0; float m1; float m2; type29_2 m3; float m4; } type29_3;
typedef struct { float m0; } type29_4;
void OWN(callee29)(double p0, double p1, double p2, double p3, double p4, double p5, double p6, ...) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p6);
  double p7 = __builtin_va_arg(rest, double);
  wrong |= p7 != 1417.25;
  double p8 = __builtin_va_arg(rest, double);
  wrong |= p8 != 4701.25;
  type29_3 p9 = __builtin_va_arg(rest, type29_3);
  wrong |= p9.m0 != 963.25;
  wrong |= p9.m1 != 55.25;
  wrong |= p9.m2 != 6317.25;
  wrong |= p9.m3.m0 != 9729.25;
  wrong |= p9.m4 != 5991.25;
  type29_4 p10 = __builtin_va_arg(rest, type29_4);
  wrong |= p10.m0 != 5083.25;
  double p11 = __builtin_va_arg(rest, double);
  wrong |= p11 != 1345.25;
  int p12 = __builtin_va_arg(rest, int);
  wrong |= (wide = p12, wide) != (int)0x81af1551f3f2bde5;
  __builtin_va_end(rest);
}
void OWN(caller29)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  double p8 = 4701.25;
  type29_3 p9 = {};
  p9.m0 = 963.25;
  p9.m1 = 55.25;
  p9.m2 = 6317.25;
  p9.m3.m0 = 9729.25;
  p9.m4 = 5991.25;
  type29_4 p10 = {};
  p10.m0 = 5083.25;
  double p11 = 1345.25;
  int p12 = (int)0x81af1551f3f2bde5;
  ((__typeof__(&OWN(callee29)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
}

typedef struct { float m0; float m1; } type30_1;
typedef struct { float m0; float m1; float m2; } type30_2;
typedef struct { float m0; float m1; } type30_3;
type30_1 OWN(callee30)(double p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, double p8, type30_2 p9, float p10, type30_3 p11, int p12) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  wrong |= p7 != 1417.25;
  wrong |= p8 != 4701.25;
  wrong |= p9.m0 != 963.25;
  wrong |= p9.m1 != 55.25;
  wrong |= p9.m2 != 6317.25;
  wrong |= p10 != 9729.25;
  wrong |= p11.m0 != 5991.25;
  wrong |= p11.m1 != 5083.25;
  wrong |= (wide = p12, wide) != (int)0xe3779b97f4a7c1d1;
  type30_1 result = {};
  result.m0 = 4629.25;
  result.m1 = 891.25;
  return result;
}
void OWN(caller30)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  double p8 = 4701.25;
  type30_2 p9 = {};
  p9.m0 = 963.25;
  p9.m1 = 55.25;
  p9.m2 = 6317.25;
  float p10 = 9729.25;
  type30_3 p11 = {};
  p11.m0 = 5991.25;
  p11.m1 = 5083.25;
  int p12 = (int)0xe3779b97f4a7c1d1;
  type30_1 result = ((__typeof__(&OWN(callee30)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  wrong |= result.m0 != 4629.25;
  wrong |= result.m1 != 891.25;
}

void OWN(callee31)(long p0, long p1, long p2, long p3, long p4, double p5, double p6, double p7, double p8, double p9, unsigned short p10, float p11, double p12) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  wrong |= p7 != 1417.25;
  wrong |= p8 != 4701.25;
  wrong |= p9 != 963.25;
  wrong |= (wide = p10, wide) != (unsigned short)0xcc623af8f833d4e7;
  wrong |= p11 != 6317.25;
  wrong |= p12 != 9729.25;
}
void OWN(caller31)(void (*callee)(void)) {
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
  unsigned short p10 = (unsigned short)0xcc623af8f833d4e7;
  float p11 = 6317.25;
  double p12 = 9729.25;
  ((__typeof__(&OWN(callee31)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
}

typedef struct { _Bool m0; _Bool m1; _Bool m2; } type32_1;
typedef union { _Bool m0[3]; _Bool m1; } type32_2;
typedef union { type32_2 m0; _Bool m1[1]; } type32_3;
type32_1 OWN(callee32)(type32_3 p0, _Bool p1, int p2) {
  wrong |= p0.m0.m0[0] != 1;
  wrong |= p0.m0.m0[1] != 1;
  wrong |= p0.m0.m0[2] != 1;
  wrong |= (wide = p1, wide) != 1;
  wrong |= (wide = p2, wide) != (int)0x9715609ffc74ece9;
  type32_1 result = {};
  result.m0 = 1;
  result.m1 = 1;
  result.m2 = 1;
  return result;
}
void OWN(caller32)(void (*callee)(void)) {
  type32_3 p0 = {};
  p0.m0.m0[0] = 1;
  p0.m0.m0[1] = 1;
  p0.m0.m0[2] = 1;
  _Bool p1 = 1;
  int p2 = (int)0x9715609ffc74ece9;
  type32_1 result = ((__typeof__(&OWN(callee32)))callee)(p0, p1, p2);
  wrong |= result.m0 != 1;
  wrong |= result.m1 != 1;
  wrong |= result.m2 != 1;
}

typedef struct { int m0; int m1; } type33_1;
typedef struct { int m0; int m1 __attribute__((aligned(16))); } type33_2;
void OWN(callee33)(long p0, double p1, double p2, double p3, double p4, long p5, double p6, type33_1 p7, long p8, type33_2 p9, double p10, long p11, long p12, double p13, double p14, double p15) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != 5155.25;
  wrong |= p7.m0 != (int)0xf1bbcdcbfa53e0a9;
  wrong |= p7.m1 != (int)0x8ff34785f99edcbd;
  wrong |= p8 != (long)0xae2ac13ef8e8d8d3;
  wrong |= p9.m0 != (int)0xcc623af8f833d4e7;
  wrong |= p9.m1 != (int)0xea99b4b1f77dd0fd;
  wrong |= p10 != 9729.25;
  wrong |= p11 != (long)0xa708a824f612c9a7;
  wrong |= p12 != (long)0xc54021def55dc5bb;
  wrong |= p13 != 1345.25;
  wrong |= p14 != 4629.25;
  wrong |= p15 != 891.25;
}
void OWN(caller33)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  long p5 = (long)0xb54cda58fbbee8ff;
  double p6 = 5155.25;
  type33_1 p7 = {};
  p7.m0 = (int)0xf1bbcdcbfa53e0a9;
  p7.m1 = (int)0x8ff34785f99edcbd;
  long p8 = (long)0xae2ac13ef8e8d8d3;
  type33_2 p9 = {};
  p9.m0 = (int)0xcc623af8f833d4e7;
  p9.m1 = (int)0xea99b4b1f77dd0fd;
  double p10 = 9729.25;
  long p11 = (long)0xa708a824f612c9a7;
  long p12 = (long)0xc54021def55dc5bb;
  double p13 = 1345.25;
  double p14 = 4629.25;
  double p15 = 891.25;
  ((__typeof__(&OWN(callee33)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
}

typedef struct { short m0; unsigned short m1; short m2; short m3 __attribute__((aligned(8))); unsigned short m4; } type34_1;
typedef struct { unsigned short m0; unsigned short m1; } type34_2;
typedef union { type34_1 m0; unsigned short m1 __attribute__((aligned(16))); type34_2 m2; unsigned short m3; } type34_3;
typedef struct { short m0; type34_3 m1; } type34_4;
typedef union { unsigned short m0; } type34_5;
type34_4 OWN(callee34)(long p0, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  __builtin_va_list rest;
  __builtin_va_start(rest, p0);
  long p1 = __builtin_va_arg(rest, long);
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  double p2 = __builtin_va_arg(rest, double);
  wrong |= p2 != 383.25;
  double p3 = __builtin_va_arg(rest, double);
  wrong |= p3 != 6645.25;
  double p4 = __builtin_va_arg(rest, double);
  wrong |= p4 != 9929.25;
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 6191.25;
  type34_5 p6 = __builtin_va_arg(rest, type34_5);
  wrong |= p6.m0 != (unsigned short)0xd3845412fb09e493;
  int p7 = __builtin_va_arg(rest, int);
  wrong |= (wide = p7, wide) != (int)0xf1bbcdcbfa53e0a9;
  __builtin_va_end(rest);
  type34_4 result = {};
  result.m0 = (short)0x8ff34785f99edcbd;
  result.m1.m0.m0 = (short)0xae2ac13ef8e8d8d3;
  result.m1.m0.m1 = (unsigned short)0xcc623af8f833d4e7;
  result.m1.m0.m2 = (short)0xea99b4b1f77dd0fd;
  result.m1.m0.m3 = (short)0x88d12e6bf6c8cd91;
  result.m1.m0.m4 = (unsigned short)0xa708a824f612c9a7;
  return result;
}
void OWN(caller34)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  type34_5 p6 = {};
  p6.m0 = (unsigned short)0xd3845412fb09e493;
  int p7 = (int)0xf1bbcdcbfa53e0a9;
  type34_4 result = ((__typeof__(&OWN(callee34)))callee)(p0, p1, p2, p3, p4, p5, p6, p7);
  wrong |= result.m0 != (short)0x8ff34785f99edcbd;
  wrong |= result.m1.m0.m0 != (short)0xae2ac13ef8e8d8d3;
  wrong |= result.m1.m0.m1 != (unsigned short)0xcc623af8f833d4e7;
  wrong |= result.m1.m0.m2 != (short)0xea99b4b1f77dd0fd;
  wrong |= result.m1.m0.m3 != (short)0x88d12e6bf6c8cd91;
  wrong |= result.m1.m0.m4 != (unsigned short)0xa708a824f612c9a7;
}

typedef struct { float _Complex m0; float _Complex m1; _Bool m2; } type35_1;
typedef struct { type35_1 m0; float _Complex m1; } type35_2;
void OWN(callee35)(type35_2 p0, double p1) {
  wrong |= __real__ p0.m0.m0 != 5029.25;
  wrong |= __imag__ p0.m0.m0 != 1291.25;
  wrong |= __real__ p0.m0.m1 != 383.25;
  wrong |= __imag__ p0.m0.m1 != 6645.25;
  wrong |= p0.m0.m2 != 1;
  wrong |= __real__ p0.m1 != 6191.25;
  wrong |= __imag__ p0.m1 != 5155.25;
  wrong |= p1 != 1417.25;
}
void OWN(caller35)(void (*callee)(void)) {
  type35_2 p0 = {};
  __real__ p0.m0.m0 = 5029.25;
  __imag__ p0.m0.m0 = 1291.25;
  __real__ p0.m0.m1 = 383.25;
  __imag__ p0.m0.m1 = 6645.25;
  p0.m0.m2 = 1;
  __real__ p0.m1 = 6191.25;
  __imag__ p0.m1 = 5155.25;
  double p1 = 1417.25;
  ((__typeof__(&OWN(callee35)))callee)(p0, p1);
}

typedef struct { long long m0; long long m1; } type36_1;
typedef struct { long long m0; long m1; long long m2; double m3; long m4; } type36_2;
typedef struct { type36_2 m0; long m1; } type36_3;
typedef struct { long long m0; } type36_4;
typedef struct { long long m0; long long m1; } type36_5;
type36_1 OWN(callee36)(long p0, type36_3 p1, type36_4 p2, type36_5 p3, double p4) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1.m0.m0 != (long long)0xbc6ef372fe94f8ab;
  wrong |= p1.m0.m1 != (long)0xdaa66d2cfddff4bf;
  wrong |= p1.m0.m2 != (long long)0xf8dde6e5fd29f0d5;
  wrong |= p1.m0.m3 != 9929.25;
  wrong |= p1.m0.m4 != (long)0xb54cda58fbbee8ff;
  wrong |= p1.m1 != (long)0xd3845412fb09e493;
  wrong |= p2.m0 != (long long)0xf1bbcdcbfa53e0a9;
  wrong |= p3.m0 != (long long)0x8ff34785f99edcbd;
  wrong |= p3.m1 != (long long)0xae2ac13ef8e8d8d3;
  wrong |= p4 != 55.25;
  type36_1 result = {};
  result.m0 = (long long)0xea99b4b1f77dd0fd;
  result.m1 = (long long)0x88d12e6bf6c8cd91;
  return result;
}
void OWN(caller36)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  type36_3 p1 = {};
  p1.m0.m0 = (long long)0xbc6ef372fe94f8ab;
  p1.m0.m1 = (long)0xdaa66d2cfddff4bf;
  p1.m0.m2 = (long long)0xf8dde6e5fd29f0d5;
  p1.m0.m3 = 9929.25;
  p1.m0.m4 = (long)0xb54cda58fbbee8ff;
  p1.m1 = (long)0xd3845412fb09e493;
  type36_4 p2 = {};
  p2.m0 = (long long)0xf1bbcdcbfa53e0a9;
  type36_5 p3 = {};
  p3.m0 = (long long)0x8ff34785f99edcbd;
  p3.m1 = (long long)0xae2ac13ef8e8d8d3;
  double p4 = 55.25;
  type36_1 result = ((__typeof__(&OWN(callee36)))callee)(p0, p1, p2, p3, p4);
  wrong |= result.m0 != (long long)0xea99b4b1f77dd0fd;
  wrong |= result.m1 != (long long)0x88d12e6bf6c8cd91;
}

typedef struct { double m0; float m1[2]; } type37_1;
typedef union { double m0[1]; float m1; float m2; float m3; double m4; } type37_2;
type37_1 OWN(callee37)(long p0, long p1, long p2, long p3, type37_2 p4, int p5) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4.m0[0] != 9929.25;
  wrong |= (wide = p5, wide) != (int)0xb54cda58fbbee8ff;
  type37_1 result = {};
  result.m0 = 5155.25;
  result.m1[0] = 1417.25;
  result.m1[1] = 4701.25;
  return result;
}
void OWN(caller37)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  type37_2 p4 = {};
  p4.m0[0] = 9929.25;
  int p5 = (int)0xb54cda58fbbee8ff;
  type37_1 result = ((__typeof__(&OWN(callee37)))callee)(p0, p1, p2, p3, p4, p5);
  wrong |= result.m0 != 5155.25;
  wrong |= result.m1[0] != 1417.25;
  wrong |= result.m1[1] != 4701.25;
}

typedef struct { unsigned char m0; float m1; } type38_1;
typedef struct { float m0; float m1; void* m2; float m3; float m4; } type38_2;
typedef struct { type38_2 m0; float m1; float m2; float m3; } type38_3;
type38_1 OWN(callee38)(type38_3 p0, void* p1, double p2) {
  wrong |= p0.m0.m0 != 5029.25;
  wrong |= p0.m0.m1 != 1291.25;
  wrong |= p0.m0.m2 != (void*)0x6d533696;
  wrong |= p0.m0.m3 != 6645.25;
  wrong |= p0.m0.m4 != 9929.25;
  wrong |= p0.m1 != 6191.25;
  wrong |= p0.m2 != 5155.25;
  wrong |= p0.m3 != 1417.25;
  wrong |= p1 != (void*)0x47f9a3c2;
  wrong |= p2 != 963.25;
  type38_1 result = {};
  result.m0 = (unsigned char)0xcc623af8f833d4e7;
  result.m1 = 6317.25;
  return result;
}
void OWN(caller38)(void (*callee)(void)) {
  type38_3 p0 = {};
  p0.m0.m0 = 5029.25;
  p0.m0.m1 = 1291.25;
  p0.m0.m2 = (void*)0x6d533696;
  p0.m0.m3 = 6645.25;
  p0.m0.m4 = 9929.25;
  p0.m1 = 6191.25;
  p0.m2 = 5155.25;
  p0.m3 = 1417.25;
  void* p1 = (void*)0x47f9a3c2;
  double p2 = 963.25;
  type38_1 result = ((__typeof__(&OWN(callee38)))callee)(p0, p1, p2);
  wrong |= result.m0 != (unsigned char)0xcc623af8f833d4e7;
  wrong |= result.m1 != 6317.25;
}

typedef struct { float m0; float m1; long double m2; float m3; } type39_1;
typedef struct { float m0; long double m1; float m2; float m3; long double m4; } type39_2;
void OWN(callee39)(type39_1 p0, type39_2 p1, ...) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p0.m1 != 1291.25;
  wrong |= p0.m2 != 383.25;
  wrong |= p0.m3 != 6645.25;
  wrong |= p1.m0 != 9929.25;
  wrong |= p1.m1 != 6191.25;
  wrong |= p1.m2 != 5155.25;
  wrong |= p1.m3 != 1417.25;
  wrong |= p1.m4 != 4701.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p1);
  int p2 = __builtin_va_arg(rest, int);
  wrong |= (wide = p2, wide) != (int)0xae2ac13ef8e8d8d3;
  __builtin_va_end(rest);
}
void OWN(caller39)(void (*callee)(void)) {
  type39_1 p0 = {};
  p0.m0 = 5029.25;
  p0.m1 = 1291.25;
  p0.m2 = 383.25;
  p0.m3 = 6645.25;
  type39_2 p1 = {};
  p1.m0 = 9929.25;
  p1.m1 = 6191.25;
  p1.m2 = 5155.25;
  p1.m3 = 1417.25;
  p1.m4 = 4701.25;
  int p2 = (int)0xae2ac13ef8e8d8d3;
  ((__typeof__(&OWN(callee39)))callee)(p0, p1, p2);
}

typedef struct { int m0; } type40_1;
typedef struct { int m0; int m1; int m2; int m3; } type40_2;
typedef struct { int m0; int m1; } type40_3;
typedef struct { int m0; type40_1 m1; int m2; type40_2 m3; type40_3 m4; } type40_4;
int OWN(callee40)(long p0, long p1, type40_4 p2, int p3) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2.m0 != (int)0xdaa66d2cfddff4bf;
  wrong |= p2.m1.m0 != (int)0xf8dde6e5fd29f0d5;
  wrong |= p2.m2 != (int)0x9715609ffc74ece9;
  wrong |= p2.m3.m0 != (int)0xb54cda58fbbee8ff;
  wrong |= p2.m3.m1 != (int)0xd3845412fb09e493;
  wrong |= p2.m3.m2 != (int)0xf1bbcdcbfa53e0a9;
  wrong |= p2.m3.m3 != (int)0x8ff34785f99edcbd;
  wrong |= p2.m4.m0 != (int)0xae2ac13ef8e8d8d3;
  wrong |= p2.m4.m1 != (int)0xcc623af8f833d4e7;
  wrong |= (wide = p3, wide) != (int)0xea99b4b1f77dd0fd;
  int result = (int)0x88d12e6bf6c8cd91;
  return result;
}
void OWN(caller40)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  type40_4 p2 = {};
  p2.m0 = (int)0xdaa66d2cfddff4bf;
  p2.m1.m0 = (int)0xf8dde6e5fd29f0d5;
  p2.m2 = (int)0x9715609ffc74ece9;
  p2.m3.m0 = (int)0xb54cda58fbbee8ff;
  p2.m3.m1 = (int)0xd3845412fb09e493;
  p2.m3.m2 = (int)0xf1bbcdcbfa53e0a9;
  p2.m3.m3 = (int)0x8ff34785f99edcbd;
  p2.m4.m0 = (int)0xae2ac13ef8e8d8d3;
  p2.m4.m1 = (int)0xcc623af8f833d4e7;
  int p3 = (int)0xea99b4b1f77dd0fd;
  int result = ((__typeof__(&OWN(callee40)))callee)(p0, p1, p2, p3);
  wrong |= (wide = result, wide) != (int)0x88d12e6bf6c8cd91;
}

typedef struct { unsigned long long m0 : 11; } type41_1;
void OWN(callee41)(double p0, double p1, double p2, double p3, double p4, double p5, ...) {
  wrong |= p0 != 5029.25;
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
  type41_1 p9 = __builtin_va_arg(rest, type41_1);
  wrong |= p9.m0 != 0x571;
  double p10 = __builtin_va_arg(rest, double);
  wrong |= p10 != 55.25;
  __builtin_va_end(rest);
}
void OWN(caller41)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  double p8 = 4701.25;
  type41_1 p9 = {};
  p9.m0 = 0x571;
  double p10 = 55.25;
  ((__typeof__(&OWN(callee41)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}

typedef struct { unsigned m0 : 27; } type42_1;
typedef struct { type42_1 m0; } type42_2;
typedef struct { unsigned m0; } type42_3;
typedef struct __attribute__((packed)) { unsigned m0 : 7; unsigned m1 : 6; } type42_4;
type42_2 OWN(callee42)(unsigned p0, type42_3 p1, ...) {
  wrong |= (wide = p0, wide) != (unsigned)0x9e3779b9ff4afc95;
  wrong |= p1.m0 != (unsigned)0xbc6ef372fe94f8ab;
  __builtin_va_list rest;
  __builtin_va_start(rest, p1);
  type42_4 p2 = __builtin_va_arg(rest, type42_4);
  wrong |= p2.m0 != 0x6d;
  wrong |= p2.m1 != 0x3e;
  int p3 = __builtin_va_arg(rest, int);
  wrong |= (wide = p3, wide) != (int)0x9715609ffc74ece9;
  __builtin_va_end(rest);
  type42_2 result = {};
  result.m0.m0 = 0x5aa66d2;
  return result;
}
void OWN(caller42)(void (*callee)(void)) {
  unsigned p0 = (unsigned)0x9e3779b9ff4afc95;
  type42_3 p1 = {};
  p1.m0 = (unsigned)0xbc6ef372fe94f8ab;
  type42_4 p2 = {};
  p2.m0 = 0x6d;
  p2.m1 = 0x3e;
  int p3 = (int)0x9715609ffc74ece9;
  type42_2 result = ((__typeof__(&OWN(callee42)))callee)(p0, p1, p2, p3);
  wrong |= result.m0.m0 != 0x5aa66d2;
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
