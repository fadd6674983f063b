#define OWN(name) gcc_##name
extern int wrong;
extern volatile long long wide;

void OWN(callee0)(double p0, short p1, long p2, double p3, long p4, long p5, double p6, double p7, double p8, double p9) {
  wrong |= p0 != 5029.25;
  wrong |= (wide = p1, wide) != (short)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != 6645.25;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != 5155.25;
  wrong |= p7 != 1417.25;
  wrong |= p8 != 4701.25;
  wrong |= p9 != 963.25;
}
void OWN(caller0)(void (*callee)(void)) {
  double p0 = 5029.25;
  short p1 = (short)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  double p3 = 6645.25;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  double p6 = 5155.25;
  double p7 = 1417.25;
  double p8 = 4701.25;
  double p9 = 963.25;
  ((__typeof__(&OWN(callee0)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}

typedef struct { long long m0; } type1_1;
typedef struct { long long m0; long long m1; } type1_2;
void OWN(callee1)(type1_1 p0, type1_2 p1, long long p2, double p3) {
  wrong |= p0.m0 != (long long)0x9e3779b9ff4afc95;
  wrong |= p1.m0 != (long long)0xbc6ef372fe94f8ab;
  wrong |= p1.m1 != (long long)0xdaa66d2cfddff4bf;
  wrong |= p2 != (long long)0xf8dde6e5fd29f0d5;
  wrong |= p3 != 9929.25;
}
void OWN(caller1)(void (*callee)(void)) {
  type1_1 p0 = {};
  p0.m0 = (long long)0x9e3779b9ff4afc95;
  type1_2 p1 = {};
  p1.m0 = (long long)0xbc6ef372fe94f8ab;
  p1.m1 = (long long)0xdaa66d2cfddff4bf;
  long long p2 = (long long)0xf8dde6e5fd29f0d5;
  double p3 = 9929.25;
  ((__typeof__(&OWN(callee1)))callee)(p0, p1, p2, p3);
}

void OWN(callee2)(long p0, long p1, long p2, long p3, long p4, int p5, int p6, int p7, int p8, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= (wide = p5, wide) != (int)0xb54cda58fbbee8ff;
  wrong |= (wide = p6, wide) != (int)0xd3845412fb09e493;
  wrong |= (wide = p7, wide) != (int)0xf1bbcdcbfa53e0a9;
  wrong |= (wide = p8, wide) != (int)0x8ff34785f99edcbd;
  __builtin_va_list rest;
  __builtin_va_start(rest, p8);
  double p9 = __builtin_va_arg(rest, double);
  wrong |= p9 != 963.25;
  __builtin_va_end(rest);
}
void OWN(caller2)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  int p5 = (int)0xb54cda58fbbee8ff;
  int p6 = (int)0xd3845412fb09e493;
  int p7 = (int)0xf1bbcdcbfa53e0a9;
  int p8 = (int)0x8ff34785f99edcbd;
  double p9 = 963.25;
  ((__typeof__(&OWN(callee2)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}

typedef struct { long long m0; } type3_1;
double OWN(callee3)(long p0, long p1, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  __builtin_va_list rest;
  __builtin_va_start(rest, p1);
  long p2 = __builtin_va_arg(rest, long);
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  type3_1 p3 = __builtin_va_arg(rest, type3_1);
  wrong |= p3.m0 != (long long)0xf8dde6e5fd29f0d5;
  long long p4 = __builtin_va_arg(rest, long long);
  wrong |= p4 != (long long)0x9715609ffc74ece9;
  int p5 = __builtin_va_arg(rest, int);
  wrong |= (wide = p5, wide) != (int)0xb54cda58fbbee8ff;
  __builtin_va_end(rest);
  double result = 5155.25;
  return result;
}
void OWN(caller3)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  type3_1 p3 = {};
  p3.m0 = (long long)0xf8dde6e5fd29f0d5;
  long long p4 = (long long)0x9715609ffc74ece9;
  int p5 = (int)0xb54cda58fbbee8ff;
  double result = ((__typeof__(&OWN(callee3)))callee)(p0, p1, p2, p3, p4, p5);
  wrong |= result != 5155.25;
}

typedef struct { short m0; } type4_1;
void OWN(callee4)(double p0, ...) {
  wrong |= p0 != 5029.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p0);
  double p1 = __builtin_va_arg(rest, double);
  wrong |= p1 != 1291.25;
  double p2 = __builtin_va_arg(rest, double);
  wrong |= p2 != 383.25;
  double p3 = __builtin_va_arg(rest, double);
  wrong |= p3 != 6645.25;
  double p4 = __builtin_va_arg(rest, double);
  wrong |= p4 != 9929.25;
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 6191.25;
  double p6 = __builtin_va_arg(rest, double);
  wrong |= p6 != 5155.25;
  type4_1 p7 = __builtin_va_arg(rest, type4_1);
  wrong |= p7.m0 != (short)0xf1bbcdcbfa53e0a9;
  int p8 = __builtin_va_arg(rest, int);
  wrong |= (wide = p8, wide) != (int)0x8ff34785f99edcbd;
  __builtin_va_end(rest);
}
void OWN(caller4)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  type4_1 p7 = {};
  p7.m0 = (short)0xf1bbcdcbfa53e0a9;
  int p8 = (int)0x8ff34785f99edcbd;
  ((__typeof__(&OWN(callee4)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}

typedef struct __attribute__((packed)) { double m0; double m1; double m2; double m3; } type5_1;
typedef struct __attribute__((packed)) { double m0; } type5_2;
typedef struct { double m0; type5_2 m1; } type5_3;
typedef struct { type5_3 m0; double m1; double m2; double m3; } type5_4;
typedef struct { double m0; double m1; } type5_5;
typedef struct __attribute__((packed)) { type5_5 m0; double m1; double m2; double m3; double m4; } type5_6;
double OWN(callee5)(double p0, double p1, type5_1 p2, type5_4 p3, double p4, type5_6 p5, int p6) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2.m0 != 383.25;
  wrong |= p2.m1 != 6645.25;
  wrong |= p2.m2 != 9929.25;
  wrong |= p2.m3 != 6191.25;
  wrong |= p3.m0.m0 != 5155.25;
  wrong |= p3.m0.m1.m0 != 1417.25;
  wrong |= p3.m1 != 4701.25;
  wrong |= p3.m2 != 963.25;
  wrong |= p3.m3 != 55.25;
  wrong |= p4 != 6317.25;
  wrong |= p5.m0.m0 != 9729.25;
  wrong |= p5.m0.m1 != 5991.25;
  wrong |= p5.m1 != 5083.25;
  wrong |= p5.m2 != 1345.25;
  wrong |= p5.m3 != 4629.25;
  wrong |= p5.m4 != 891.25;
  wrong |= (wide = p6, wide) != (int)0xbe1e08c4f287b58f;
  double result = 6117.25;
  return result;
}
void OWN(caller5)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  type5_1 p2 = {};
  p2.m0 = 383.25;
  p2.m1 = 6645.25;
  p2.m2 = 9929.25;
  p2.m3 = 6191.25;
  type5_4 p3 = {};
  p3.m0.m0 = 5155.25;
  p3.m0.m1.m0 = 1417.25;
  p3.m1 = 4701.25;
  p3.m2 = 963.25;
  p3.m3 = 55.25;
  double p4 = 6317.25;
  type5_6 p5 = {};
  p5.m0.m0 = 9729.25;
  p5.m0.m1 = 5991.25;
  p5.m1 = 5083.25;
  p5.m2 = 1345.25;
  p5.m3 = 4629.25;
  p5.m4 = 891.25;
  int p6 = (int)0xbe1e08c4f287b58f;
  double result = ((__typeof__(&OWN(callee5)))callee)(p0, p1, p2, p3, p4, p5, p6);
  wrong |= result != 6117.25;
}

typedef struct __attribute__((packed)) { double m0; } type6_1;
typedef struct { double m0; double m1; } type6_2;
double OWN(callee6)(double p0, double p1, double p2, type6_1 p3, ...) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3.m0 != 6645.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p3);
  type6_2 p4 = __builtin_va_arg(rest, type6_2);
  wrong |= p4.m0 != 9929.25;
  wrong |= p4.m1 != 6191.25;
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 5155.25;
  __builtin_va_end(rest);
  double result = 1417.25;
  return result;
}
void OWN(caller6)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  type6_1 p3 = {};
  p3.m0 = 6645.25;
  type6_2 p4 = {};
  p4.m0 = 9929.25;
  p4.m1 = 6191.25;
  double p5 = 5155.25;
  double result = ((__typeof__(&OWN(callee6)))callee)(p0, p1, p2, p3, p4, p5);
  wrong |= result != 1417.25;
}

void OWN(callee7)(float p0, double p1) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
}
void OWN(caller7)(void (*callee)(void)) {
  float p0 = 5029.25;
  double p1 = 1291.25;
  ((__typeof__(&OWN(callee7)))callee)(p0, p1);
}

typedef struct { float m0; float m1; } type8_1;
typedef struct { float m0; float m1; float m2; float m3; } type8_2;
typedef struct { float m0; float m1; } type8_3;
typedef struct { type8_3 m0; float m1; float m2; } type8_4;
typedef struct __attribute__((packed)) { float m0; } type8_5;
typedef struct { float m0; float m1; type8_5 m2; } type8_6;
type8_1 OWN(callee8)(long p0, long p1, double p2, double p3, double p4, double p5, double p6, type8_2 p7, type8_4 p8, type8_6 p9, int p10) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  wrong |= p7.m0 != 1417.25;
  wrong |= p7.m1 != 4701.25;
  wrong |= p7.m2 != 963.25;
  wrong |= p7.m3 != 55.25;
  wrong |= p8.m0.m0 != 6317.25;
  wrong |= p8.m0.m1 != 9729.25;
  wrong |= p8.m1 != 5991.25;
  wrong |= p8.m2 != 5083.25;
  wrong |= p9.m0 != 1345.25;
  wrong |= p9.m1 != 4629.25;
  wrong |= p9.m2.m0 != 891.25;
  wrong |= (wide = p10, wide) != (int)0xbe1e08c4f287b58f;
  type8_1 result = {};
  result.m0 = 6117.25;
  result.m1 = 5209.25;
  return result;
}
void OWN(caller8)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  type8_2 p7 = {};
  p7.m0 = 1417.25;
  p7.m1 = 4701.25;
  p7.m2 = 963.25;
  p7.m3 = 55.25;
  type8_4 p8 = {};
  p8.m0.m0 = 6317.25;
  p8.m0.m1 = 9729.25;
  p8.m1 = 5991.25;
  p8.m2 = 5083.25;
  type8_6 p9 = {};
  p9.m0 = 1345.25;
  p9.m1 = 4629.25;
  p9.m2.m0 = 891.25;
  int p10 = (int)0xbe1e08c4f287b58f;
  type8_1 result = ((__typeof__(&OWN(callee8)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  wrong |= result.m0 != 6117.25;
  wrong |= result.m1 != 5209.25;
}

typedef struct { void* m0; void* m1; void* m2; void* m3; } type9_1;
typedef struct { void* m0; void* m1; } type9_2;
void OWN(callee9)(type9_1 p0, type9_2 p1, int p2) {
  wrong |= p0.m0 != (void*)0x4f1bbcdc;
  wrong |= p0.m1 != (void*)0x5e3779b9;
  wrong |= p0.m2 != (void*)0x6d533696;
  wrong |= p0.m3 != (void*)0x7c6ef372;
  wrong |= p1.m0 != (void*)0x4b8ab04f;
  wrong |= p1.m1 != (void*)0x5aa66d2c;
  wrong |= (wide = p2, wide) != (int)0xd3845412fb09e493;
}
void OWN(caller9)(void (*callee)(void)) {
  type9_1 p0 = {};
  p0.m0 = (void*)0x4f1bbcdc;
  p0.m1 = (void*)0x5e3779b9;
  p0.m2 = (void*)0x6d533696;
  p0.m3 = (void*)0x7c6ef372;
  type9_2 p1 = {};
  p1.m0 = (void*)0x4b8ab04f;
  p1.m1 = (void*)0x5aa66d2c;
  int p2 = (int)0xd3845412fb09e493;
  ((__typeof__(&OWN(callee9)))callee)(p0, p1, p2);
}

typedef struct { unsigned char m0; unsigned char m1; } type10_1;
typedef struct { short m0; short m1; short m2; } type10_2;
type10_1 OWN(callee10)(double p0, double p1, double p2, double p3, double p4, double p5, ...) {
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
  type10_2 p7 = __builtin_va_arg(rest, type10_2);
  wrong |= p7.m0 != (short)0xf1bbcdcbfa53e0a9;
  wrong |= p7.m1 != (short)0x8ff34785f99edcbd;
  wrong |= p7.m2 != (short)0xae2ac13ef8e8d8d3;
  int p8 = __builtin_va_arg(rest, int);
  wrong |= (wide = p8, wide) != (int)0xcc623af8f833d4e7;
  double p9 = __builtin_va_arg(rest, double);
  wrong |= p9 != 6317.25;
  __builtin_va_end(rest);
  type10_1 result = {};
  result.m0 = (unsigned char)0x88d12e6bf6c8cd91;
  result.m1 = (unsigned char)0xa708a824f612c9a7;
  return result;
}
void OWN(caller10)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  type10_2 p7 = {};
  p7.m0 = (short)0xf1bbcdcbfa53e0a9;
  p7.m1 = (short)0x8ff34785f99edcbd;
  p7.m2 = (short)0xae2ac13ef8e8d8d3;
  int p8 = (int)0xcc623af8f833d4e7;
  double p9 = 6317.25;
  type10_1 result = ((__typeof__(&OWN(callee10)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  wrong |= result.m0 != (unsigned char)0x88d12e6bf6c8cd91;
  wrong |= result.m1 != (unsigned char)0xa708a824f612c9a7;
}

typedef struct { long long m0 : 64; short m1; long long : 38; signed char m3 : 6; float m4; } type11_1;
typedef struct { signed char m0 : 7; } type11_2;
typedef struct __attribute__((aligned(16))) { short m0; short : 0; } type11_3;
typedef struct __attribute__((aligned(16))) { void* m0; void* m1; } type11_4;
type11_1 OWN(callee11)(long p0, type11_2 p1, type11_3 p2, type11_4 p3, int p4) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1.m0 != -34;
  wrong |= p2.m0 != (short)0xdaa66d2cfddff4bf;
  wrong |= p3.m0 != (void*)0x7c6ef372;
  wrong |= p3.m1 != (void*)0x4b8ab04f;
  wrong |= (wide = p4, wide) != (int)0xb54cda58fbbee8ff;
  type11_1 result = {};
  result.m0 = -3205344594283076461;
  result.m1 = (short)0xf1bbcdcbfa53e0a9;
  result.m3 = -29;
  result.m4 = 963.25;
  return result;
}
void OWN(caller11)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  type11_2 p1 = {};
  p1.m0 = -34;
  type11_3 p2 = {};
  p2.m0 = (short)0xdaa66d2cfddff4bf;
  type11_4 p3 = {};
  p3.m0 = (void*)0x7c6ef372;
  p3.m1 = (void*)0x4b8ab04f;
  int p4 = (int)0xb54cda58fbbee8ff;
  type11_1 result = ((__typeof__(&OWN(callee11)))callee)(p0, p1, p2, p3, p4);
  wrong |= result.m0 != -3205344594283076461;
  wrong |= result.m1 != (short)0xf1bbcdcbfa53e0a9;
  wrong |= result.m3 != -29;
  wrong |= result.m4 != 963.25;
}

double OWN(callee12)(double p0, int p1) {
  wrong |= p0 != 5029.25;
  wrong |= (wide = p1, wide) != (int)0xbc6ef372fe94f8ab;
  double result = 383.25;
  return result;
}
void OWN(caller12)(void (*callee)(void)) {
  double p0 = 5029.25;
  int p1 = (int)0xbc6ef372fe94f8ab;
  double result = ((__typeof__(&OWN(callee12)))callee)(p0, p1);
  wrong |= result != 383.25;
}

void OWN(callee13)(double p0, ...) {
  wrong |= p0 != 5029.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p0);
  double p1 = __builtin_va_arg(rest, double);
  wrong |= p1 != 1291.25;
  double p2 = __builtin_va_arg(rest, double);
  wrong |= p2 != 383.25;
  double p3 = __builtin_va_arg(rest, double);
  wrong |= p3 != 6645.25;
  double p4 = __builtin_va_arg(rest, double);
  wrong |= p4 != 9929.25;
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 6191.25;
  double p6 = __builtin_va_arg(rest, double);
  wrong |= p6 != 5155.25;
  double p7 = __builtin_va_arg(rest, double);
  wrong |= p7 != 1417.25;
  double p8 = __builtin_va_arg(rest, double);
  wrong |= p8 != 4701.25;
  double p9 = __builtin_va_arg(rest, double);
  wrong |= p9 != 963.25;
  double p10 = __builtin_va_arg(rest, double);
  wrong |= p10 != 55.25;
  int p11 = __builtin_va_arg(rest, int);
  wrong |= (wide = p11, wide) != (int)0xea99b4b1f77dd0fd;
  __builtin_va_end(rest);
}
void OWN(caller13)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  double p8 = 4701.25;
  double p9 = 963.25;
  double p10 = 55.25;
  int p11 = (int)0xea99b4b1f77dd0fd;
  ((__typeof__(&OWN(callee13)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}

typedef struct { float m0; float m1; float m2; float m3; } type14_1;
typedef struct { float m0; } type14_2;
type14_1 OWN(callee14)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, double p8, double p9, double p10, double p11, double p12, double p13, double p14, double p15, double p16, float p17, type14_2 p18, double p19) {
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
  wrong |= p18.m0 != 9855.25;
  wrong |= p19 != 6117.25;
  type14_1 result = {};
  result.m0 = 5209.25;
  result.m1 = 5663.25;
  result.m2 = 4755.25;
  result.m3 = 1017.25;
  return result;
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
  type14_2 p18 = {};
  p18.m0 = 9855.25;
  double p19 = 6117.25;
  type14_1 result = ((__typeof__(&OWN(callee14)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19);
  wrong |= result.m0 != 5209.25;
  wrong |= result.m1 != 5663.25;
  wrong |= result.m2 != 4755.25;
  wrong |= result.m3 != 1017.25;
}

typedef struct { float m0; float m1; } type15_1;
type15_1 OWN(callee15)(long p0, long p1, long p2, long p3, long p4, double p5) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != 6191.25;
  type15_1 result = {};
  result.m0 = 5155.25;
  result.m1 = 1417.25;
  return result;
}
void OWN(caller15)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  double p5 = 6191.25;
  type15_1 result = ((__typeof__(&OWN(callee15)))callee)(p0, p1, p2, p3, p4, p5);
  wrong |= result.m0 != 5155.25;
  wrong |= result.m1 != 1417.25;
}

typedef struct { float m0; float m1; float m2; float m3; float m4; } type16_1;
typedef struct { float m0; float m1; float m2; float m3; float m4; } type16_2;
typedef struct { float m0; type16_2 m1; } type16_3;
typedef struct { float m0; type16_3 m1; float m2; float m3; } type16_4;
float OWN(callee16)(long p0, float p1, type16_1 p2, float p3, type16_4 p4, double p5) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != 1291.25;
  wrong |= p2.m0 != 383.25;
  wrong |= p2.m1 != 6645.25;
  wrong |= p2.m2 != 9929.25;
  wrong |= p2.m3 != 6191.25;
  wrong |= p2.m4 != 5155.25;
  wrong |= p3 != 1417.25;
  wrong |= p4.m0 != 4701.25;
  wrong |= p4.m1.m0 != 963.25;
  wrong |= p4.m1.m1.m0 != 55.25;
  wrong |= p4.m1.m1.m1 != 6317.25;
  wrong |= p4.m1.m1.m2 != 9729.25;
  wrong |= p4.m1.m1.m3 != 5991.25;
  wrong |= p4.m1.m1.m4 != 5083.25;
  wrong |= p4.m2 != 1345.25;
  wrong |= p4.m3 != 4629.25;
  wrong |= p5 != 891.25;
  float result = 9855.25;
  return result;
}
void OWN(caller16)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  float p1 = 1291.25;
  type16_1 p2 = {};
  p2.m0 = 383.25;
  p2.m1 = 6645.25;
  p2.m2 = 9929.25;
  p2.m3 = 6191.25;
  p2.m4 = 5155.25;
  float p3 = 1417.25;
  type16_4 p4 = {};
  p4.m0 = 4701.25;
  p4.m1.m0 = 963.25;
  p4.m1.m1.m0 = 55.25;
  p4.m1.m1.m1 = 6317.25;
  p4.m1.m1.m2 = 9729.25;
  p4.m1.m1.m3 = 5991.25;
  p4.m1.m1.m4 = 5083.25;
  p4.m2 = 1345.25;
  p4.m3 = 4629.25;
  double p5 = 891.25;
  float result = ((__typeof__(&OWN(callee16)))callee)(p0, p1, p2, p3, p4, p5);
  wrong |= result != 9855.25;
}

typedef struct { float m0; float m1[1]; } type17_1;
float OWN(callee17)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, float p7, type17_1 p8, int p9) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != 1417.25;
  wrong |= p8.m0 != 4701.25;
  wrong |= p8.m1[0] != 963.25;
  wrong |= (wide = p9, wide) != (int)0xcc623af8f833d4e7;
  float result = 6317.25;
  return result;
}
void OWN(caller17)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  float p7 = 1417.25;
  type17_1 p8 = {};
  p8.m0 = 4701.25;
  p8.m1[0] = 963.25;
  int p9 = (int)0xcc623af8f833d4e7;
  float result = ((__typeof__(&OWN(callee17)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  wrong |= result != 6317.25;
}

typedef struct { unsigned char m0; unsigned char m1; unsigned char m2; unsigned m3; } type18_1;
void OWN(callee18)(type18_1 p0, int p1, ...) {
  wrong |= p0.m0 != (unsigned char)0x9e3779b9ff4afc95;
  wrong |= p0.m1 != (unsigned char)0xbc6ef372fe94f8ab;
  wrong |= p0.m2 != (unsigned char)0xdaa66d2cfddff4bf;
  wrong |= p0.m3 != (unsigned)0xf8dde6e5fd29f0d5;
  wrong |= (wide = p1, wide) != (int)0x9715609ffc74ece9;
  __builtin_va_list rest;
  __builtin_va_start(rest, p1);
  double p2 = __builtin_va_arg(rest, double);
  wrong |= p2 != 6191.25;
  __builtin_va_end(rest);
}
void OWN(caller18)(void (*callee)(void)) {
  type18_1 p0 = {};
  p0.m0 = (unsigned char)0x9e3779b9ff4afc95;
  p0.m1 = (unsigned char)0xbc6ef372fe94f8ab;
  p0.m2 = (unsigned char)0xdaa66d2cfddff4bf;
  p0.m3 = (unsigned)0xf8dde6e5fd29f0d5;
  int p1 = (int)0x9715609ffc74ece9;
  double p2 = 6191.25;
  ((__typeof__(&OWN(callee18)))callee)(p0, p1, p2);
}

typedef struct { double m0[1]; } type19_1;
type19_1 OWN(callee19)(double p0, double p1, double p2, double p3, int p4) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= (wide = p4, wide) != (int)0x9715609ffc74ece9;
  type19_1 result = {};
  result.m0[0] = 6191.25;
  return result;
}
void OWN(caller19)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  int p4 = (int)0x9715609ffc74ece9;
  type19_1 result = ((__typeof__(&OWN(callee19)))callee)(p0, p1, p2, p3, p4);
  wrong |= result.m0[0] != 6191.25;
}

typedef struct { unsigned m0[1]; unsigned m1; unsigned m2; } type20_1;
typedef struct { unsigned m0; type20_1 m1; } type20_2;
typedef struct { unsigned m0; unsigned m1; } type20_3;
type20_2 OWN(callee20)(long p0, long p1, long p2, long p3, type20_3 p4, int p5) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4.m0 != (unsigned)0x9715609ffc74ece9;
  wrong |= p4.m1 != (unsigned)0xb54cda58fbbee8ff;
  wrong |= (wide = p5, wide) != (int)0xd3845412fb09e493;
  type20_2 result = {};
  result.m0 = (unsigned)0xf1bbcdcbfa53e0a9;
  result.m1.m0[0] = (unsigned)0x8ff34785f99edcbd;
  result.m1.m1 = (unsigned)0xae2ac13ef8e8d8d3;
  result.m1.m2 = (unsigned)0xcc623af8f833d4e7;
  return result;
}
void OWN(caller20)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  type20_3 p4 = {};
  p4.m0 = (unsigned)0x9715609ffc74ece9;
  p4.m1 = (unsigned)0xb54cda58fbbee8ff;
  int p5 = (int)0xd3845412fb09e493;
  type20_2 result = ((__typeof__(&OWN(callee20)))callee)(p0, p1, p2, p3, p4, p5);
  wrong |= result.m0 != (unsigned)0xf1bbcdcbfa53e0a9;
  wrong |= result.m1.m0[0] != (unsigned)0x8ff34785f99edcbd;
  wrong |= result.m1.m1 != (unsigned)0xae2ac13ef8e8d8d3;
  wrong |= result.m1.m2 != (unsigned)0xcc623af8f833d4e7;
}

typedef struct { double m0; double m1; } type21_1;
type21_1 OWN(callee21)(double p0, int p1) {
  wrong |= p0 != 5029.25;
  wrong |= (wide = p1, wide) != (int)0xbc6ef372fe94f8ab;
  type21_1 result = {};
  result.m0 = 383.25;
  result.m1 = 6645.25;
  return result;
}
void OWN(caller21)(void (*callee)(void)) {
  double p0 = 5029.25;
  int p1 = (int)0xbc6ef372fe94f8ab;
  type21_1 result = ((__typeof__(&OWN(callee21)))callee)(p0, p1);
  wrong |= result.m0 != 383.25;
  wrong |= result.m1 != 6645.25;
}

typedef struct { unsigned char m0; double m1[1]; } type22_1;
typedef struct __attribute__((packed)) { type22_1 m0; double m1; double m2[1]; unsigned char m3; unsigned char m4; } type22_2;
type22_2 OWN(callee22)(long p0, unsigned char p1, unsigned char p2, double p3) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= (wide = p1, wide) != (unsigned char)0xbc6ef372fe94f8ab;
  wrong |= (wide = p2, wide) != (unsigned char)0xdaa66d2cfddff4bf;
  wrong |= p3 != 6645.25;
  type22_2 result = {};
  result.m0.m0 = (unsigned char)0x9715609ffc74ece9;
  result.m0.m1[0] = 6191.25;
  result.m1 = 5155.25;
  result.m2[0] = 1417.25;
  result.m3 = (unsigned char)0x8ff34785f99edcbd;
  result.m4 = (unsigned char)0xae2ac13ef8e8d8d3;
  return result;
}
void OWN(caller22)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  unsigned char p1 = (unsigned char)0xbc6ef372fe94f8ab;
  unsigned char p2 = (unsigned char)0xdaa66d2cfddff4bf;
  double p3 = 6645.25;
  type22_2 result = ((__typeof__(&OWN(callee22)))callee)(p0, p1, p2, p3);
  wrong |= result.m0.m0 != (unsigned char)0x9715609ffc74ece9;
  wrong |= result.m0.m1[0] != 6191.25;
  wrong |= result.m1 != 5155.25;
  wrong |= result.m2[0] != 1417.25;
  wrong |= result.m3 != (unsigned char)0x8ff34785f99edcbd;
  wrong |= result.m4 != (unsigned char)0xae2ac13ef8e8d8d3;
}

void OWN(callee23)(void* p0, double p1) {
  wrong |= p0 != (void*)0x4f1bbcdc;
  wrong |= p1 != 1291.25;
}
void OWN(caller23)(void (*callee)(void)) {
  void* p0 = (void*)0x4f1bbcdc;
  double p1 = 1291.25;
  ((__typeof__(&OWN(callee23)))callee)(p0, p1);
}

typedef struct { double m0; double m1; } type24_1;
typedef struct { double m0; type24_1 m1[3]; } type24_2;
typedef struct { double m0; double m1; } type24_3;
typedef struct { type24_3 m0[1]; } type24_4;
void OWN(callee24)(type24_2 p0, type24_4 p1, int p2) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p0.m1[0].m0 != 1291.25;
  wrong |= p0.m1[0].m1 != 383.25;
  wrong |= p0.m1[1].m0 != 6645.25;
  wrong |= p0.m1[1].m1 != 9929.25;
  wrong |= p0.m1[2].m0 != 6191.25;
  wrong |= p0.m1[2].m1 != 5155.25;
  wrong |= p1.m0[0].m0 != 1417.25;
  wrong |= p1.m0[0].m1 != 4701.25;
  wrong |= (wide = p2, wide) != (int)0xae2ac13ef8e8d8d3;
}
void OWN(caller24)(void (*callee)(void)) {
  type24_2 p0 = {};
  p0.m0 = 5029.25;
  p0.m1[0].m0 = 1291.25;
  p0.m1[0].m1 = 383.25;
  p0.m1[1].m0 = 6645.25;
  p0.m1[1].m1 = 9929.25;
  p0.m1[2].m0 = 6191.25;
  p0.m1[2].m1 = 5155.25;
  type24_4 p1 = {};
  p1.m0[0].m0 = 1417.25;
  p1.m0[0].m1 = 4701.25;
  int p2 = (int)0xae2ac13ef8e8d8d3;
  ((__typeof__(&OWN(callee24)))callee)(p0, p1, p2);
}

typedef struct { _Bool m0 __attribute__((aligned(32))); _Bool m1 : 1; _Bool m2[2]; } type25_1;
typedef struct { _Bool m0; } type25_2;
typedef struct __attribute__((aligned(16))) { _Bool m0 : 1; _Bool m1; type25_2 m2; } type25_3;
typedef struct { _Bool m0[1] __attribute__((aligned(32))); } type25_4;
type25_1 OWN(callee25)(type25_3 p0, int p1, ...) {
  wrong |= p0.m0 != 1;
  wrong |= p0.m1 != 1;
  wrong |= p0.m2.m0 != 1;
  wrong |= (wide = p1, wide) != (int)0xf8dde6e5fd29f0d5;
  __builtin_va_list rest;
  __builtin_va_start(rest, p1);
  type25_4 p2 = __builtin_va_arg(rest, type25_4);
  wrong |= p2.m0[0] != 1;
  double p3 = __builtin_va_arg(rest, double);
  wrong |= p3 != 6191.25;
  __builtin_va_end(rest);
  type25_1 result = {};
  result.m0 = 1;
  result.m1 = 1;
  result.m2[0] = 1;
  result.m2[1] = 1;
  return result;
}
void OWN(caller25)(void (*callee)(void)) {
  type25_3 p0 = {};
  p0.m0 = 1;
  p0.m1 = 1;
  p0.m2.m0 = 1;
  int p1 = (int)0xf8dde6e5fd29f0d5;
  type25_4 p2 = {};
  p2.m0[0] = 1;
  double p3 = 6191.25;
  type25_1 result = ((__typeof__(&OWN(callee25)))callee)(p0, p1, p2, p3);
  wrong |= result.m0 != 1;
  wrong |= result.m1 != 1;
  wrong |= result.m2[0] != 1;
  wrong |= result.m2[1] != 1;
}

typedef struct { _Bool m0; _Bool m1 : 1; } type26_1;
typedef struct { _Bool m0 : 1; _Bool m1 : 1; } type26_2;
typedef struct { _Bool m0; } type26_3;
typedef struct { _Bool m0; _Bool m1; } type26_4;
typedef struct { _Bool m0; type26_3 m1; _Bool m2; type26_4 m3; } type26_5;
_Bool OWN(callee26)(type26_1 p0, type26_2 p1, type26_5 p2, double p3) {
  wrong |= p0.m0 != 1;
  wrong |= p0.m1 != 1;
  wrong |= p1.m0 != 1;
  wrong |= p1.m1 != 1;
  wrong |= p2.m0 != 1;
  wrong |= p2.m1.m0 != 1;
  wrong |= p2.m2 != 1;
  wrong |= p2.m3.m0 != 1;
  wrong |= p2.m3.m1 != 1;
  wrong |= p3 != 963.25;
  _Bool result = 1;
  return result;
}
void OWN(caller26)(void (*callee)(void)) {
  type26_1 p0 = {};
  p0.m0 = 1;
  p0.m1 = 1;
  type26_2 p1 = {};
  p1.m0 = 1;
  p1.m1 = 1;
  type26_5 p2 = {};
  p2.m0 = 1;
  p2.m1.m0 = 1;
  p2.m2 = 1;
  p2.m3.m0 = 1;
  p2.m3.m1 = 1;
  double p3 = 963.25;
  _Bool result = ((__typeof__(&OWN(callee26)))callee)(p0, p1, p2, p3);
  wrong |= (wide = result, wide) != 1;
}

typedef struct { float m0; float m1; unsigned long long m2; unsigned long long m3[4]; float m4[1]; } type27_1;
typedef struct { long long m0 : 27; unsigned long long m1 : 2; } type27_2;
typedef struct { signed char m0 : 5; } type27_3;
type27_1 OWN(callee27)(long p0, long p1, double p2, double p3, long p4, type27_2 p5, double p6, type27_3 p7, long p8, double p9, double p10, unsigned long long p11, double p12, double p13) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5.m0 != -39164206;
  wrong |= p5.m1 != 0x3;
  wrong |= p6 != 1417.25;
  wrong |= p7.m0 != -15;
  wrong |= p8 != (long)0xae2ac13ef8e8d8d3;
  wrong |= p9 != 55.25;
  wrong |= p10 != 6317.25;
  wrong |= p11 != (unsigned long long)0x88d12e6bf6c8cd91;
  wrong |= p12 != 5991.25;
  wrong |= p13 != 5083.25;
  type27_1 result = {};
  result.m0 = 1345.25;
  result.m1 = 4629.25;
  result.m2 = (unsigned long long)0x9fe68f0af33cb9fb;
  result.m3[0] = (unsigned long long)0xbe1e08c4f287b58f;
  result.m3[1] = (unsigned long long)0xdc55827df1d1b1a5;
  result.m3[2] = (unsigned long long)0xfa8cfc37f11cadb9;
  result.m3[3] = (unsigned long long)0x98c475f0f066a9cf;
  result.m4[0] = 4755.25;
  return result;
}
void OWN(caller27)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  double p2 = 383.25;
  double p3 = 6645.25;
  long p4 = (long)0x9715609ffc74ece9;
  type27_2 p5 = {};
  p5.m0 = -39164206;
  p5.m1 = 0x3;
  double p6 = 1417.25;
  type27_3 p7 = {};
  p7.m0 = -15;
  long p8 = (long)0xae2ac13ef8e8d8d3;
  double p9 = 55.25;
  double p10 = 6317.25;
  unsigned long long p11 = (unsigned long long)0x88d12e6bf6c8cd91;
  double p12 = 5991.25;
  double p13 = 5083.25;
  type27_1 result = ((__typeof__(&OWN(callee27)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  wrong |= result.m0 != 1345.25;
  wrong |= result.m1 != 4629.25;
  wrong |= result.m2 != (unsigned long long)0x9fe68f0af33cb9fb;
  wrong |= result.m3[0] != (unsigned long long)0xbe1e08c4f287b58f;
  wrong |= result.m3[1] != (unsigned long long)0xdc55827df1d1b1a5;
  wrong |= result.m3[2] != (unsigned long long)0xfa8cfc37f11cadb9;
  wrong |= result.m3[3] != (unsigned long long)0x98c475f0f066a9cf;
  wrong |= result.m4[0] != 4755.25;
}

void OWN(callee28)(unsigned short p0, unsigned short p1, double p2) {
  wrong |= (wide = p0, wide) != (unsigned short)0x9e3779b9ff4afc95;
  wrong |= (wide = p1, wide) != (unsigned short)0xbc6ef372fe94f8ab;
  wrong |= p2 != 383.25;
}
void OWN(caller28)(void (*callee)(void)) {
  unsigned short p0 = (unsigned short)0x9e3779b9ff4afc95;
  unsigned short p1 = (unsigned short)0xbc6ef372fe94f8ab;
  double p2 = 383.25;
  ((__typeof__(&OWN(callee28)))callee)(p0, p1, p2);
}

typedef struct { double m0; } type29_1;
typedef struct { double m0; } type29_2;
typedef struct { double m0; type29_2 m1; double m2; double m3; } type29_3;
typedef struct { double m0; double m1; double m2; type29_3 m3; } type29_4;
void OWN(callee29)(double p0, type29_1 p1, type29_4 p2, ...) {
  wrong |= p0 != 5029.25;
  wrong |= p1.m0 != 1291.25;
  wrong |= p2.m0 != 383.25;
  wrong |= p2.m1 != 6645.25;
  wrong |= p2.m2 != 9929.25;
  wrong |= p2.m3.m0 != 6191.25;
  wrong |= p2.m3.m1.m0 != 5155.25;
  wrong |= p2.m3.m2 != 1417.25;
  wrong |= p2.m3.m3 != 4701.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p2);
  double p3 = __builtin_va_arg(rest, double);
  wrong |= p3 != 963.25;
  double p4 = __builtin_va_arg(rest, double);
  wrong |= p4 != 55.25;
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 6317.25;
  double p6 = __builtin_va_arg(rest, double);
  wrong |= p6 != 9729.25;
  double p7 = __builtin_va_arg(rest, double);
  wrong |= p7 != 5991.25;
  double p8 = __builtin_va_arg(rest, double);
  wrong |= p8 != 5083.25;
  double p9 = __builtin_va_arg(rest, double);
  wrong |= p9 != 1345.25;
  int p10 = __builtin_va_arg(rest, int);
  wrong |= (wide = p10, wide) != (int)0x81af1551f3f2bde5;
  __builtin_va_end(rest);
}
void OWN(caller29)(void (*callee)(void)) {
  double p0 = 5029.25;
  type29_1 p1 = {};
  p1.m0 = 1291.25;
  type29_4 p2 = {};
  p2.m0 = 383.25;
  p2.m1 = 6645.25;
  p2.m2 = 9929.25;
  p2.m3.m0 = 6191.25;
  p2.m3.m1.m0 = 5155.25;
  p2.m3.m2 = 1417.25;
  p2.m3.m3 = 4701.25;
  double p3 = 963.25;
  double p4 = 55.25;
  double p5 = 6317.25;
  double p6 = 9729.25;
  double p7 = 5991.25;
  double p8 = 5083.25;
  double p9 = 1345.25;
  int p10 = (int)0x81af1551f3f2bde5;
  ((__typeof__(&OWN(callee29)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}

typedef struct { short m0 : 10; short m1; } type30_1;
typedef struct { short m0 : 6; } type30_2;
type30_1 OWN(callee30)(short p0, int p1, ...) {
  wrong |= (wide = p0, wide) != (short)0x9e3779b9ff4afc95;
  wrong |= (wide = p1, wide) != (int)0xbc6ef372fe94f8ab;
  __builtin_va_list rest;
  __builtin_va_start(rest, p1);
  type30_2 p2 = __builtin_va_arg(rest, type30_2);
  wrong |= p2.m0 != -10;
  double p3 = __builtin_va_arg(rest, double);
  wrong |= p3 != 6645.25;
  __builtin_va_end(rest);
  type30_1 result = {};
  result.m0 = -420;
  result.m1 = (short)0xb54cda58fbbee8ff;
  return result;
}
void OWN(caller30)(void (*callee)(void)) {
  short p0 = (short)0x9e3779b9ff4afc95;
  int p1 = (int)0xbc6ef372fe94f8ab;
  type30_2 p2 = {};
  p2.m0 = -10;
  double p3 = 6645.25;
  type30_1 result = ((__typeof__(&OWN(callee30)))callee)(p0, p1, p2, p3);
  wrong |= result.m0 != -420;
  wrong |= result.m1 != (short)0xb54cda58fbbee8ff;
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
