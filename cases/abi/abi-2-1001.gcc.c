#define OWN(name) gcc_##name
extern int wrong;
extern volatile long long wide;

typedef struct { _Bool m0; float m1; } type0_1;
float OWN(callee0)(type0_1 p0, _Bool p1, _Bool p2, int p3) {
  wrong |= p0.m0 != 1;
  wrong |= p0.m1 != 1291.25;
  wrong |= (wide = p1, wide) != 1;
  wrong |= (wide = p2, wide) != 1;
  wrong |= (wide = p3, wide) != (int)0x9715609ffc74ece9;
  float result = 6191.25;
  return result;
}
void OWN(caller0)(void (*callee)(void)) {
  type0_1 p0 = {};
  p0.m0 = 1;
  p0.m1 = 1291.25;
  _Bool p1 = 1;
  _Bool p2 = 1;
  int p3 = (int)0x9715609ffc74ece9;
  float result = ((__typeof__(&OWN(callee0)))callee)(p0, p1, p2, p3);
  wrong |= result != 6191.25;
}

typedef long long __attribute__((vector_size(16))) type1_1;
void OWN(callee1)(type1_1 p0, long long p1, int p2) {
  wrong |= p0[0] != (long long)0x9e3779b9ff4afc95;
  wrong |= p0[1] != (long long)0xbc6ef372fe94f8ab;
  wrong |= p1 != (long long)0xdaa66d2cfddff4bf;
  wrong |= (wide = p2, wide) != (int)0xf8dde6e5fd29f0d5;
}
void OWN(caller1)(void (*callee)(void)) {
  type1_1 p0 = {};
  p0[0] = (long long)0x9e3779b9ff4afc95;
  p0[1] = (long long)0xbc6ef372fe94f8ab;
  long long p1 = (long long)0xdaa66d2cfddff4bf;
  int p2 = (int)0xf8dde6e5fd29f0d5;
  ((__typeof__(&OWN(callee1)))callee)(p0, p1, p2);
}

void OWN(callee2)(float p0, double p1, float p2, int p3) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= (wide = p3, wide) != (int)0xf8dde6e5fd29f0d5;
}
void OWN(caller2)(void (*callee)(void)) {
  float p0 = 5029.25;
  double p1 = 1291.25;
  float p2 = 383.25;
  int p3 = (int)0xf8dde6e5fd29f0d5;
  ((__typeof__(&OWN(callee2)))callee)(p0, p1, p2, p3);
}

typedef struct __attribute__((aligned(8))) { int m0 : 4; double m1; int m2; int : 25; } type3_1;
typedef struct { double _Complex m0; int m1; } type3_2;
typedef struct { unsigned long long m0 : 15; double m1; type3_1 m2; long m3; type3_2 m4; } type3_3;
typedef struct { long long m0 : 34; double _Complex m1; unsigned short : 0; } type3_4;
void OWN(callee3)(long p0, long p1, long p2, long p3, long p4, type3_3 p5, type3_4 p6, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5.m0 != 0x5aa6;
  wrong |= p5.m1 != 5155.25;
  wrong |= p5.m2.m0 != -1;
  wrong |= p5.m2.m1 != 4701.25;
  wrong |= p5.m2.m2 != (int)0xae2ac13ef8e8d8d3;
  wrong |= p5.m3 != (long)0xcc623af8f833d4e7;
  wrong |= __real__ p5.m4.m0 != 6317.25;
  wrong |= __imag__ p5.m4.m0 != 9729.25;
  wrong |= p5.m4.m1 != (int)0xa708a824f612c9a7;
  wrong |= p6.m0 != -3942611077;
  wrong |= __real__ p6.m1 != 1345.25;
  wrong |= __imag__ p6.m1 != 4629.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p6);
  double p7 = __builtin_va_arg(rest, double);
  wrong |= p7 != 891.25;
  __builtin_va_end(rest);
}
void OWN(caller3)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  type3_3 p5 = {};
  p5.m0 = 0x5aa6;
  p5.m1 = 5155.25;
  p5.m2.m0 = -1;
  p5.m2.m1 = 4701.25;
  p5.m2.m2 = (int)0xae2ac13ef8e8d8d3;
  p5.m3 = (long)0xcc623af8f833d4e7;
  __real__ p5.m4.m0 = 6317.25;
  __imag__ p5.m4.m0 = 9729.25;
  p5.m4.m1 = (int)0xa708a824f612c9a7;
  type3_4 p6 = {};
  p6.m0 = -3942611077;
  __real__ p6.m1 = 1345.25;
  __imag__ p6.m1 = 4629.25;
  double p7 = 891.25;
  ((__typeof__(&OWN(callee3)))callee)(p0, p1, p2, p3, p4, p5, p6, p7);
}

typedef struct { short m0 : 13; double _Complex m1; } type4_1;
void OWN(callee4)(__int128 p0, type4_1 p1, double p2) {
  wrong |= p0 != ((__int128)0x278dde6e7fd2bf25 << 64 | 0x9e3779b9ff4afc95);
  wrong |= p1.m0 != -2163;
  wrong |= __real__ p1.m1 != 383.25;
  wrong |= __imag__ p1.m1 != 6645.25;
  wrong |= p2 != 9929.25;
}
void OWN(caller4)(void (*callee)(void)) {
  __int128 p0 = ((__int128)0x278dde6e7fd2bf25 << 64 | 0x9e3779b9ff4afc95);
  type4_1 p1 = {};
  p1.m0 = -2163;
  __real__ p1.m1 = 383.25;
  __imag__ p1.m1 = 6645.25;
  double p2 = 9929.25;
  ((__typeof__(&OWN(callee4)))callee)(p0, p1, p2);
}

typedef struct __attribute__((packed)) __attribute__((aligned(16))) { unsigned char m0; double _Complex m1; unsigned char m2[2]; } type5_1;
typedef struct __attribute__((aligned(16))) { short m0; } type5_2;
unsigned char OWN(callee5)(type5_1 p0, short p1, type5_2 p2, double p3) {
  wrong |= p0.m0 != (unsigned char)0x9e3779b9ff4afc95;
  wrong |= __real__ p0.m1 != 1291.25;
  wrong |= __imag__ p0.m1 != 383.25;
  wrong |= p0.m2[0] != (unsigned char)0xf8dde6e5fd29f0d5;
  wrong |= p0.m2[1] != (unsigned char)0x9715609ffc74ece9;
  wrong |= (wide = p1, wide) != (short)0xb54cda58fbbee8ff;
  wrong |= p2.m0 != (short)0xd3845412fb09e493;
  wrong |= p3 != 1417.25;
  unsigned char result = (unsigned char)0x8ff34785f99edcbd;
  return result;
}
void OWN(caller5)(void (*callee)(void)) {
  type5_1 p0 = {};
  p0.m0 = (unsigned char)0x9e3779b9ff4afc95;
  __real__ p0.m1 = 1291.25;
  __imag__ p0.m1 = 383.25;
  p0.m2[0] = (unsigned char)0xf8dde6e5fd29f0d5;
  p0.m2[1] = (unsigned char)0x9715609ffc74ece9;
  short p1 = (short)0xb54cda58fbbee8ff;
  type5_2 p2 = {};
  p2.m0 = (short)0xd3845412fb09e493;
  double p3 = 1417.25;
  unsigned char result = ((__typeof__(&OWN(callee5)))callee)(p0, p1, p2, p3);
  wrong |= (wide = result, wide) != (unsigned char)0x8ff34785f99edcbd;
}

typedef struct { unsigned long long m0 __attribute__((aligned(32))); } type6_1;
void OWN(callee6)(type6_1 p0, double p1, double p2) {
  wrong |= p0.m0 != (unsigned long long)0x9e3779b9ff4afc95;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
}
void OWN(caller6)(void (*callee)(void)) {
  type6_1 p0 = {};
  p0.m0 = (unsigned long long)0x9e3779b9ff4afc95;
  double p1 = 1291.25;
  double p2 = 383.25;
  ((__typeof__(&OWN(callee6)))callee)(p0, p1, p2);
}

typedef struct { double m0; } type7_1;
typedef double __attribute__((vector_size(16))) type7_2;
typedef struct { type7_2 m0; } type7_3;
void OWN(callee7)(long p0, long p1, double p2, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != 383.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p2);
  type7_1 p3 = __builtin_va_arg(rest, type7_1);
  wrong |= p3.m0 != 6645.25;
  type7_3 p4 = __builtin_va_arg(rest, type7_3);
  wrong |= p4.m0[0] != 9929.25;
  wrong |= p4.m0[1] != 6191.25;
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 5155.25;
  __builtin_va_end(rest);
}
void OWN(caller7)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  double p2 = 383.25;
  type7_1 p3 = {};
  p3.m0 = 6645.25;
  type7_3 p4 = {};
  p4.m0[0] = 9929.25;
  p4.m0[1] = 6191.25;
  double p5 = 5155.25;
  ((__typeof__(&OWN(callee7)))callee)(p0, p1, p2, p3, p4, p5);
}

typedef struct __attribute__((packed)) { float m0; float m1; } type8_1;
int _Complex OWN(callee8)(double p0, double p1, float p2, float p3, int _Complex p4, type8_1 p5, double p6, double p7, double p8, double p9, double p10, int p11) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= __real__ p4 != (int)0x9715609ffc74ece9;
  wrong |= __imag__ p4 != (int)0xb54cda58fbbee8ff;
  wrong |= p5.m0 != 5155.25;
  wrong |= p5.m1 != 1417.25;
  wrong |= p6 != 4701.25;
  wrong |= p7 != 963.25;
  wrong |= p8 != 55.25;
  wrong |= p9 != 6317.25;
  wrong |= p10 != 9729.25;
  wrong |= (wide = p11, wide) != (int)0xa708a824f612c9a7;
  int _Complex result = 0;
  __real__ result = (int)0xc54021def55dc5bb;
  __imag__ result = (int)0xe3779b97f4a7c1d1;
  return result;
}
void OWN(caller8)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  float p2 = 383.25;
  float p3 = 6645.25;
  int _Complex p4 = 0;
  __real__ p4 = (int)0x9715609ffc74ece9;
  __imag__ p4 = (int)0xb54cda58fbbee8ff;
  type8_1 p5 = {};
  p5.m0 = 5155.25;
  p5.m1 = 1417.25;
  double p6 = 4701.25;
  double p7 = 963.25;
  double p8 = 55.25;
  double p9 = 6317.25;
  double p10 = 9729.25;
  int p11 = (int)0xa708a824f612c9a7;
  int _Complex result = ((__typeof__(&OWN(callee8)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  wrong |= __real__ result != (int)0xc54021def55dc5bb;
  wrong |= __imag__ result != (int)0xe3779b97f4a7c1d1;
}

typedef struct { double m0; double m1; } type9_1;
typedef struct { double m0; double m1; double m2; double m3; double m4; } type9_2;
type9_1 OWN(callee9)(long p0, long p1, double p2, long p3, type9_2 p4, long p5, long p6, long p7, long p8, long p9, long p10, int p11) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != 383.25;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4.m0 != 9929.25;
  wrong |= p4.m1 != 6191.25;
  wrong |= p4.m2 != 5155.25;
  wrong |= p4.m3 != 1417.25;
  wrong |= p4.m4 != 4701.25;
  wrong |= p5 != (long)0xae2ac13ef8e8d8d3;
  wrong |= p6 != (long)0xcc623af8f833d4e7;
  wrong |= p7 != (long)0xea99b4b1f77dd0fd;
  wrong |= p8 != (long)0x88d12e6bf6c8cd91;
  wrong |= p9 != (long)0xa708a824f612c9a7;
  wrong |= p10 != (long)0xc54021def55dc5bb;
  wrong |= (wide = p11, wide) != (int)0xe3779b97f4a7c1d1;
  type9_1 result = {};
  result.m0 = 4629.25;
  result.m1 = 891.25;
  return result;
}
void OWN(caller9)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  double p2 = 383.25;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  type9_2 p4 = {};
  p4.m0 = 9929.25;
  p4.m1 = 6191.25;
  p4.m2 = 5155.25;
  p4.m3 = 1417.25;
  p4.m4 = 4701.25;
  long p5 = (long)0xae2ac13ef8e8d8d3;
  long p6 = (long)0xcc623af8f833d4e7;
  long p7 = (long)0xea99b4b1f77dd0fd;
  long p8 = (long)0x88d12e6bf6c8cd91;
  long p9 = (long)0xa708a824f612c9a7;
  long p10 = (long)0xc54021def55dc5bb;
  int p11 = (int)0xe3779b97f4a7c1d1;
  type9_1 result = ((__typeof__(&OWN(callee9)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  wrong |= result.m0 != 4629.25;
  wrong |= result.m1 != 891.25;
}

typedef struct __attribute__((aligned(8))) { float m0; float m1; int _Complex m2; } type10_1;
typedef struct __attribute__((aligned(32))) { __int128 m0; } type10_2;
type10_1 OWN(callee10)(long p0, long p1, long p2, long p3, long p4, double p5, double p6, double p7, type10_2 p8, int p9) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  wrong |= p7 != 1417.25;
  wrong |= p8.m0 != ((__int128)0x23fcd1e17e67b72f << 64 | 0x8ff34785f99edcbd);
  wrong |= (wide = p9, wide) != (int)0xae2ac13ef8e8d8d3;
  type10_1 result = {};
  result.m0 = 55.25;
  result.m1 = 6317.25;
  __real__ result.m2 = (int)0x88d12e6bf6c8cd91;
  __imag__ result.m2 = (int)0xa708a824f612c9a7;
  return result;
}
void OWN(caller10)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  type10_2 p8 = {};
  p8.m0 = ((__int128)0x23fcd1e17e67b72f << 64 | 0x8ff34785f99edcbd);
  int p9 = (int)0xae2ac13ef8e8d8d3;
  type10_1 result = ((__typeof__(&OWN(callee10)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  wrong |= result.m0 != 55.25;
  wrong |= result.m1 != 6317.25;
  wrong |= __real__ result.m2 != (int)0x88d12e6bf6c8cd91;
  wrong |= __imag__ result.m2 != (int)0xa708a824f612c9a7;
}

typedef struct __attribute__((packed)) { double m0; } type11_1;
typedef struct { double m0; unsigned m1; double m2; } type11_2;
typedef struct { unsigned m0; } type11_3;
type11_1 OWN(callee11)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, type11_2 p8, type11_3 p9, unsigned p10, int p11) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  wrong |= p8.m0 != 4701.25;
  wrong |= p8.m1 != (unsigned)0xae2ac13ef8e8d8d3;
  wrong |= p8.m2 != 55.25;
  wrong |= p9.m0 != (unsigned)0xea99b4b1f77dd0fd;
  wrong |= (wide = p10, wide) != (unsigned)0x88d12e6bf6c8cd91;
  wrong |= (wide = p11, wide) != (int)0xa708a824f612c9a7;
  type11_1 result = {};
  result.m0 = 5083.25;
  return result;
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
  type11_2 p8 = {};
  p8.m0 = 4701.25;
  p8.m1 = (unsigned)0xae2ac13ef8e8d8d3;
  p8.m2 = 55.25;
  type11_3 p9 = {};
  p9.m0 = (unsigned)0xea99b4b1f77dd0fd;
  unsigned p10 = (unsigned)0x88d12e6bf6c8cd91;
  int p11 = (int)0xa708a824f612c9a7;
  type11_1 result = ((__typeof__(&OWN(callee11)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  wrong |= result.m0 != 5083.25;
}

typedef struct { _Bool m0; } type12_1;
typedef struct { double _Complex m0; } type12_2;
typedef struct { type12_2 m0; _Bool m1; double m2[2]; } type12_3;
typedef struct { type12_3 m0; double m1; double m2; } type12_4;
typedef struct { double m0; } type12_5;
void OWN(callee12)(type12_1 p0, type12_4 p1, _Bool p2, type12_5 p3, double p4) {
  wrong |= p0.m0 != 1;
  wrong |= __real__ p1.m0.m0.m0 != 1291.25;
  wrong |= __imag__ p1.m0.m0.m0 != 383.25;
  wrong |= p1.m0.m1 != 1;
  wrong |= p1.m0.m2[0] != 9929.25;
  wrong |= p1.m0.m2[1] != 6191.25;
  wrong |= p1.m1 != 5155.25;
  wrong |= p1.m2 != 1417.25;
  wrong |= (wide = p2, wide) != 1;
  wrong |= p3.m0 != 963.25;
  wrong |= p4 != 55.25;
}
void OWN(caller12)(void (*callee)(void)) {
  type12_1 p0 = {};
  p0.m0 = 1;
  type12_4 p1 = {};
  __real__ p1.m0.m0.m0 = 1291.25;
  __imag__ p1.m0.m0.m0 = 383.25;
  p1.m0.m1 = 1;
  p1.m0.m2[0] = 9929.25;
  p1.m0.m2[1] = 6191.25;
  p1.m1 = 5155.25;
  p1.m2 = 1417.25;
  _Bool p2 = 1;
  type12_5 p3 = {};
  p3.m0 = 963.25;
  double p4 = 55.25;
  ((__typeof__(&OWN(callee12)))callee)(p0, p1, p2, p3, p4);
}

typedef struct { long long m0[1]; } type13_1;
typedef struct { long long m0[2]; } type13_2;
typedef struct { type13_2 m0; } type13_3;
typedef struct { long long m0[2]; short m1; short m2; long long m3; signed char m4; } type13_4;
typedef struct { long long m0; long long m1; short m2[3]; long long m3[4]; type13_4 m4; } type13_5;
void OWN(callee13)(type13_1 p0, type13_3 p1, type13_5 p2, int p3) {
  wrong |= p0.m0[0] != (long long)0x9e3779b9ff4afc95;
  wrong |= p1.m0.m0[0] != (long long)0xbc6ef372fe94f8ab;
  wrong |= p1.m0.m0[1] != (long long)0xdaa66d2cfddff4bf;
  wrong |= p2.m0 != (long long)0xf8dde6e5fd29f0d5;
  wrong |= p2.m1 != (long long)0x9715609ffc74ece9;
  wrong |= p2.m2[0] != (short)0xb54cda58fbbee8ff;
  wrong |= p2.m2[1] != (short)0xd3845412fb09e493;
  wrong |= p2.m2[2] != (short)0xf1bbcdcbfa53e0a9;
  wrong |= p2.m3[0] != (long long)0x8ff34785f99edcbd;
  wrong |= p2.m3[1] != (long long)0xae2ac13ef8e8d8d3;
  wrong |= p2.m3[2] != (long long)0xcc623af8f833d4e7;
  wrong |= p2.m3[3] != (long long)0xea99b4b1f77dd0fd;
  wrong |= p2.m4.m0[0] != (long long)0x88d12e6bf6c8cd91;
  wrong |= p2.m4.m0[1] != (long long)0xa708a824f612c9a7;
  wrong |= p2.m4.m1 != (short)0xc54021def55dc5bb;
  wrong |= p2.m4.m2 != (short)0xe3779b97f4a7c1d1;
  wrong |= p2.m4.m3 != (long long)0x81af1551f3f2bde5;
  wrong |= p2.m4.m4 != (signed char)0x9fe68f0af33cb9fb;
  wrong |= (wide = p3, wide) != (int)0xbe1e08c4f287b58f;
}
void OWN(caller13)(void (*callee)(void)) {
  type13_1 p0 = {};
  p0.m0[0] = (long long)0x9e3779b9ff4afc95;
  type13_3 p1 = {};
  p1.m0.m0[0] = (long long)0xbc6ef372fe94f8ab;
  p1.m0.m0[1] = (long long)0xdaa66d2cfddff4bf;
  type13_5 p2 = {};
  p2.m0 = (long long)0xf8dde6e5fd29f0d5;
  p2.m1 = (long long)0x9715609ffc74ece9;
  p2.m2[0] = (short)0xb54cda58fbbee8ff;
  p2.m2[1] = (short)0xd3845412fb09e493;
  p2.m2[2] = (short)0xf1bbcdcbfa53e0a9;
  p2.m3[0] = (long long)0x8ff34785f99edcbd;
  p2.m3[1] = (long long)0xae2ac13ef8e8d8d3;
  p2.m3[2] = (long long)0xcc623af8f833d4e7;
  p2.m3[3] = (long long)0xea99b4b1f77dd0fd;
  p2.m4.m0[0] = (long long)0x88d12e6bf6c8cd91;
  p2.m4.m0[1] = (long long)0xa708a824f612c9a7;
  p2.m4.m1 = (short)0xc54021def55dc5bb;
  p2.m4.m2 = (short)0xe3779b97f4a7c1d1;
  p2.m4.m3 = (long long)0x81af1551f3f2bde5;
  p2.m4.m4 = (signed char)0x9fe68f0af33cb9fb;
  int p3 = (int)0xbe1e08c4f287b58f;
  ((__typeof__(&OWN(callee13)))callee)(p0, p1, p2, p3);
}

typedef struct { float m0; } type14_1;
typedef struct { float m0; float m1; } type14_2;
float OWN(callee14)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, long p8, type14_1 p9, type14_2 p10, double p11) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  wrong |= p8 != (long)0x8ff34785f99edcbd;
  wrong |= p9.m0 != 963.25;
  wrong |= p10.m0 != 55.25;
  wrong |= p10.m1 != 6317.25;
  wrong |= p11 != 9729.25;
  float result = 5991.25;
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
  long p8 = (long)0x8ff34785f99edcbd;
  type14_1 p9 = {};
  p9.m0 = 963.25;
  type14_2 p10 = {};
  p10.m0 = 55.25;
  p10.m1 = 6317.25;
  double p11 = 9729.25;
  float result = ((__typeof__(&OWN(callee14)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  wrong |= result != 5991.25;
}

typedef union { __int128 m0; } type15_1;
typedef struct __attribute__((aligned(16))) { __int128 m0; type15_1 m1; } type15_2;
void OWN(callee15)(type15_2 p0, ...) {
  wrong |= p0.m0 != ((__int128)0x278dde6e7fd2bf25 << 64 | 0x9e3779b9ff4afc95);
  wrong |= p0.m1.m0 != ((__int128)0x2f1bbcdcbfa53e2a << 64 | 0xbc6ef372fe94f8ab);
  __builtin_va_list rest;
  __builtin_va_start(rest, p0);
  double p1 = __builtin_va_arg(rest, double);
  wrong |= p1 != 383.25;
  __builtin_va_end(rest);
}
void OWN(caller15)(void (*callee)(void)) {
  type15_2 p0 = {};
  p0.m0 = ((__int128)0x278dde6e7fd2bf25 << 64 | 0x9e3779b9ff4afc95);
  p0.m1.m0 = ((__int128)0x2f1bbcdcbfa53e2a << 64 | 0xbc6ef372fe94f8ab);
  double p1 = 383.25;
  ((__typeof__(&OWN(callee15)))callee)(p0, p1);
}

typedef struct { long long m0; } type16_1;
long long OWN(callee16)(double p0, long long p1, type16_1 p2, int p3) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != (long long)0xbc6ef372fe94f8ab;
  wrong |= p2.m0 != (long long)0xdaa66d2cfddff4bf;
  wrong |= (wide = p3, wide) != (int)0xf8dde6e5fd29f0d5;
  long long result = (long long)0x9715609ffc74ece9;
  return result;
}
void OWN(caller16)(void (*callee)(void)) {
  double p0 = 5029.25;
  long long p1 = (long long)0xbc6ef372fe94f8ab;
  type16_1 p2 = {};
  p2.m0 = (long long)0xdaa66d2cfddff4bf;
  int p3 = (int)0xf8dde6e5fd29f0d5;
  long long result = ((__typeof__(&OWN(callee16)))callee)(p0, p1, p2, p3);
  wrong |= result != (long long)0x9715609ffc74ece9;
}

unsigned char OWN(callee17)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, long p8, unsigned char p9, double p10) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  wrong |= p8 != (long)0x8ff34785f99edcbd;
  wrong |= (wide = p9, wide) != (unsigned char)0xae2ac13ef8e8d8d3;
  wrong |= p10 != 55.25;
  unsigned char result = (unsigned char)0xea99b4b1f77dd0fd;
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
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  long p8 = (long)0x8ff34785f99edcbd;
  unsigned char p9 = (unsigned char)0xae2ac13ef8e8d8d3;
  double p10 = 55.25;
  unsigned char result = ((__typeof__(&OWN(callee17)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  wrong |= (wide = result, wide) != (unsigned char)0xea99b4b1f77dd0fd;
}

typedef struct { long double m0; long double m1; long double m2; } type18_1;
typedef struct { double m0; type18_1 m1; long double m2; long double m3; double m4; } type18_2;
typedef struct { double m0; double m1; double m2; double m3; } type18_3;
typedef struct { long double m0; double m1; } type18_4;
type18_2 OWN(callee18)(long p0, type18_3 p1, type18_4 p2, long double p3, int p4) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1.m0 != 1291.25;
  wrong |= p1.m1 != 383.25;
  wrong |= p1.m2 != 6645.25;
  wrong |= p1.m3 != 9929.25;
  wrong |= p2.m0 != 6191.25;
  wrong |= p2.m1 != 5155.25;
  wrong |= p3 != 1417.25;
  wrong |= (wide = p4, wide) != (int)0x8ff34785f99edcbd;
  type18_2 result = {};
  result.m0 = 963.25;
  result.m1.m0 = 55.25;
  result.m1.m1 = 6317.25;
  result.m1.m2 = 9729.25;
  result.m2 = 5991.25;
  result.m3 = 5083.25;
  result.m4 = 1345.25;
  return result;
}
void OWN(caller18)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  type18_3 p1 = {};
  p1.m0 = 1291.25;
  p1.m1 = 383.25;
  p1.m2 = 6645.25;
  p1.m3 = 9929.25;
  type18_4 p2 = {};
  p2.m0 = 6191.25;
  p2.m1 = 5155.25;
  long double p3 = 1417.25;
  int p4 = (int)0x8ff34785f99edcbd;
  type18_2 result = ((__typeof__(&OWN(callee18)))callee)(p0, p1, p2, p3, p4);
  wrong |= result.m0 != 963.25;
  wrong |= result.m1.m0 != 55.25;
  wrong |= result.m1.m1 != 6317.25;
  wrong |= result.m1.m2 != 9729.25;
  wrong |= result.m2 != 5991.25;
  wrong |= result.m3 != 5083.25;
  wrong |= result.m4 != 1345.25;
}

typedef struct { double m0; float m1[3]; } type19_1;
typedef struct { short m0; } type19_2;
type19_1 OWN(callee19)(long p0, long p1, double p2, double p3, long p4, double p5, double p6, type19_2 p7, long p8, long p9, long p10, long p11, double p12, long p13, long p14, int p15) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  wrong |= p7.m0 != (short)0xf1bbcdcbfa53e0a9;
  wrong |= p8 != (long)0x8ff34785f99edcbd;
  wrong |= p9 != (long)0xae2ac13ef8e8d8d3;
  wrong |= p10 != (long)0xcc623af8f833d4e7;
  wrong |= p11 != (long)0xea99b4b1f77dd0fd;
  wrong |= p12 != 9729.25;
  wrong |= p13 != (long)0xa708a824f612c9a7;
  wrong |= p14 != (long)0xc54021def55dc5bb;
  wrong |= (wide = p15, wide) != (int)0xe3779b97f4a7c1d1;
  type19_1 result = {};
  result.m0 = 4629.25;
  result.m1[0] = 891.25;
  result.m1[1] = 9855.25;
  result.m1[2] = 6117.25;
  return result;
}
void OWN(caller19)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  double p2 = 383.25;
  double p3 = 6645.25;
  long p4 = (long)0x9715609ffc74ece9;
  double p5 = 6191.25;
  double p6 = 5155.25;
  type19_2 p7 = {};
  p7.m0 = (short)0xf1bbcdcbfa53e0a9;
  long p8 = (long)0x8ff34785f99edcbd;
  long p9 = (long)0xae2ac13ef8e8d8d3;
  long p10 = (long)0xcc623af8f833d4e7;
  long p11 = (long)0xea99b4b1f77dd0fd;
  double p12 = 9729.25;
  long p13 = (long)0xa708a824f612c9a7;
  long p14 = (long)0xc54021def55dc5bb;
  int p15 = (int)0xe3779b97f4a7c1d1;
  type19_1 result = ((__typeof__(&OWN(callee19)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  wrong |= result.m0 != 4629.25;
  wrong |= result.m1[0] != 891.25;
  wrong |= result.m1[1] != 9855.25;
  wrong |= result.m1[2] != 6117.25;
}

typedef struct { double m0 __attribute__((aligned(16))); } type20_1;
typedef struct { float m0; float m1[1]; unsigned m2 __attribute__((aligned(16))); } type20_2;
typedef struct { type20_2 m0[1]; double m1 __attribute__((aligned(16))); double m2; unsigned m3; float m4 __attribute__((aligned(32))); } type20_3;
type20_1 OWN(callee20)(long p0, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  __builtin_va_list rest;
  __builtin_va_start(rest, p0);
  long p1 = __builtin_va_arg(rest, long);
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  long p2 = __builtin_va_arg(rest, long);
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  long p3 = __builtin_va_arg(rest, long);
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  long p4 = __builtin_va_arg(rest, long);
  wrong |= p4 != (long)0x9715609ffc74ece9;
  long p5 = __builtin_va_arg(rest, long);
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  type20_3 p6 = __builtin_va_arg(rest, type20_3);
  wrong |= p6.m0[0].m0 != 5155.25;
  wrong |= p6.m0[0].m1[0] != 1417.25;
  wrong |= p6.m0[0].m2 != (unsigned)0x8ff34785f99edcbd;
  wrong |= p6.m1 != 963.25;
  wrong |= p6.m2 != 55.25;
  wrong |= p6.m3 != (unsigned)0xea99b4b1f77dd0fd;
  wrong |= p6.m4 != 9729.25;
  double p7 = __builtin_va_arg(rest, double);
  wrong |= p7 != 5991.25;
  double p8 = __builtin_va_arg(rest, double);
  wrong |= p8 != 5083.25;
  __builtin_va_end(rest);
  type20_1 result = {};
  result.m0 = 1345.25;
  return result;
}
void OWN(caller20)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  type20_3 p6 = {};
  p6.m0[0].m0 = 5155.25;
  p6.m0[0].m1[0] = 1417.25;
  p6.m0[0].m2 = (unsigned)0x8ff34785f99edcbd;
  p6.m1 = 963.25;
  p6.m2 = 55.25;
  p6.m3 = (unsigned)0xea99b4b1f77dd0fd;
  p6.m4 = 9729.25;
  double p7 = 5991.25;
  double p8 = 5083.25;
  type20_1 result = ((__typeof__(&OWN(callee20)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  wrong |= result.m0 != 1345.25;
}

typedef struct { double m0[4]; double m1; } type21_1;
typedef struct { double m0; double m1[3]; } type21_2;
typedef struct { double m0; } type21_3;
type21_1 OWN(callee21)(type21_2 p0, type21_3 p1, double p2) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p0.m1[0] != 1291.25;
  wrong |= p0.m1[1] != 383.25;
  wrong |= p0.m1[2] != 6645.25;
  wrong |= p1.m0 != 9929.25;
  wrong |= p2 != 6191.25;
  type21_1 result = {};
  result.m0[0] = 5155.25;
  result.m0[1] = 1417.25;
  result.m0[2] = 4701.25;
  result.m0[3] = 963.25;
  result.m1 = 55.25;
  return result;
}
void OWN(caller21)(void (*callee)(void)) {
  type21_2 p0 = {};
  p0.m0 = 5029.25;
  p0.m1[0] = 1291.25;
  p0.m1[1] = 383.25;
  p0.m1[2] = 6645.25;
  type21_3 p1 = {};
  p1.m0 = 9929.25;
  double p2 = 6191.25;
  type21_1 result = ((__typeof__(&OWN(callee21)))callee)(p0, p1, p2);
  wrong |= result.m0[0] != 5155.25;
  wrong |= result.m0[1] != 1417.25;
  wrong |= result.m0[2] != 4701.25;
  wrong |= result.m0[3] != 963.25;
  wrong |= result.m1 != 55.25;
}

typedef struct __attribute__((packed)) { float m0; float m1; } type22_1;
void OWN(callee22)(type22_1 p0, double p1) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p0.m1 != 1291.25;
  wrong |= p1 != 383.25;
}
void OWN(caller22)(void (*callee)(void)) {
  type22_1 p0 = {};
  p0.m0 = 5029.25;
  p0.m1 = 1291.25;
  double p1 = 383.25;
  ((__typeof__(&OWN(callee22)))callee)(p0, p1);
}

void OWN(callee23)(float p0, int p1) {
  wrong |= p0 != 5029.25;
  wrong |= (wide = p1, wide) != (int)0xbc6ef372fe94f8ab;
}
void OWN(caller23)(void (*callee)(void)) {
  float p0 = 5029.25;
  int p1 = (int)0xbc6ef372fe94f8ab;
  ((__typeof__(&OWN(callee23)))callee)(p0, p1);
}

typedef double __attribute__((vector_size(16))) type24_1;
typedef union { type24_1 m0; short : 6; int m2 : 17; } type24_2;
typedef struct { double m0; double m1; } type24_3;
void OWN(callee24)(type24_2 p0, double p1, double p2, ...) {
  wrong |= p0.m0[0] != 5029.25;
  wrong |= p0.m0[1] != 1291.25;
  wrong |= p1 != 383.25;
  wrong |= p2 != 6645.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p2);
  type24_3 p3 = __builtin_va_arg(rest, type24_3);
  wrong |= p3.m0 != 9929.25;
  wrong |= p3.m1 != 6191.25;
  int p4 = __builtin_va_arg(rest, int);
  wrong |= (wide = p4, wide) != (int)0xd3845412fb09e493;
  __builtin_va_end(rest);
}
void OWN(caller24)(void (*callee)(void)) {
  type24_2 p0 = {};
  p0.m0[0] = 5029.25;
  p0.m0[1] = 1291.25;
  double p1 = 383.25;
  double p2 = 6645.25;
  type24_3 p3 = {};
  p3.m0 = 9929.25;
  p3.m1 = 6191.25;
  int p4 = (int)0xd3845412fb09e493;
  ((__typeof__(&OWN(callee24)))callee)(p0, p1, p2, p3, p4);
}

typedef struct __attribute__((aligned(8))) { double m0; double m1; double m2; } type25_1;
double OWN(callee25)(type25_1 p0, ...) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p0.m1 != 1291.25;
  wrong |= p0.m2 != 383.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p0);
  double p1 = __builtin_va_arg(rest, double);
  wrong |= p1 != 6645.25;
  double p2 = __builtin_va_arg(rest, double);
  wrong |= p2 != 9929.25;
  __builtin_va_end(rest);
  double result = 6191.25;
  return result;
}
void OWN(caller25)(void (*callee)(void)) {
  type25_1 p0 = {};
  p0.m0 = 5029.25;
  p0.m1 = 1291.25;
  p0.m2 = 383.25;
  double p1 = 6645.25;
  double p2 = 9929.25;
  double result = ((__typeof__(&OWN(callee25)))callee)(p0, p1, p2);
  wrong |= result != 6191.25;
}

typedef struct { unsigned m0; unsigned m1; } type26_1;
typedef union { unsigned m0; type26_1 m1; unsigned m2; } type26_2;
typedef struct { int m0; type26_2 m1; unsigned m2; } type26_3;
typedef struct { unsigned m0; unsigned m1; } type26_4;
typedef union { int m0; unsigned m1; unsigned m2; } type26_5;
typedef struct { unsigned m0; unsigned m1; } type26_6;
typedef struct { unsigned m0; } type26_7;
type26_3 OWN(callee26)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, long p8, type26_4 p9, type26_5 p10, type26_6 p11, type26_7 p12, double p13) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  wrong |= p8 != (long)0x8ff34785f99edcbd;
  wrong |= p9.m0 != (unsigned)0xae2ac13ef8e8d8d3;
  wrong |= p9.m1 != (unsigned)0xcc623af8f833d4e7;
  wrong |= p10.m0 != (int)0xea99b4b1f77dd0fd;
  wrong |= p11.m0 != (unsigned)0x88d12e6bf6c8cd91;
  wrong |= p11.m1 != (unsigned)0xa708a824f612c9a7;
  wrong |= p12.m0 != (unsigned)0xc54021def55dc5bb;
  wrong |= p13 != 1345.25;
  type26_3 result = {};
  result.m0 = (int)0x81af1551f3f2bde5;
  result.m1.m0 = (unsigned)0x9fe68f0af33cb9fb;
  result.m2 = (unsigned)0xbe1e08c4f287b58f;
  return result;
}
void OWN(caller26)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  long p8 = (long)0x8ff34785f99edcbd;
  type26_4 p9 = {};
  p9.m0 = (unsigned)0xae2ac13ef8e8d8d3;
  p9.m1 = (unsigned)0xcc623af8f833d4e7;
  type26_5 p10 = {};
  p10.m0 = (int)0xea99b4b1f77dd0fd;
  type26_6 p11 = {};
  p11.m0 = (unsigned)0x88d12e6bf6c8cd91;
  p11.m1 = (unsigned)0xa708a824f612c9a7;
  type26_7 p12 = {};
  p12.m0 = (unsigned)0xc54021def55dc5bb;
  double p13 = 1345.25;
  type26_3 result = ((__typeof__(&OWN(callee26)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  wrong |= result.m0 != (int)0x81af1551f3f2bde5;
  wrong |= result.m1.m0 != (unsigned)0x9fe68f0af33cb9fb;
  wrong |= result.m2 != (unsigned)0xbe1e08c4f287b58f;
}

void OWN(callee27)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, float _Complex p7, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= __real__ p7 != 1417.25;
  wrong |= __imag__ p7 != 4701.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p7);
  double p8 = __builtin_va_arg(rest, double);
  wrong |= p8 != 963.25;
  __builtin_va_end(rest);
}
void OWN(caller27)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  float _Complex p7 = 0;
  __real__ p7 = 1417.25;
  __imag__ p7 = 4701.25;
  double p8 = 963.25;
  ((__typeof__(&OWN(callee27)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}

typedef struct { unsigned short m0 : 3; long long m1; unsigned short : 0; long long m3; } type28_1;
typedef struct { unsigned short m0 : 6; long long m1 : 28; long long m2; unsigned m3 : 28; void* m4; } type28_2;
type28_1 OWN(callee28)(type28_2 p0, int p1) {
  wrong |= p0.m0 != 0x27;
  wrong |= p0.m1 != -70848713;
  wrong |= p0.m2 != (long long)0xdaa66d2cfddff4bf;
  wrong |= p0.m3 != 0xf8dde6e;
  wrong |= p0.m4 != (void*)0x4b8ab04f;
  wrong |= (wide = p1, wide) != (int)0xb54cda58fbbee8ff;
  type28_1 result = {};
  result.m0 = 0x6;
  result.m1 = (long long)0xf1bbcdcbfa53e0a9;
  result.m3 = (long long)0x8ff34785f99edcbd;
  return result;
}
void OWN(caller28)(void (*callee)(void)) {
  type28_2 p0 = {};
  p0.m0 = 0x27;
  p0.m1 = -70848713;
  p0.m2 = (long long)0xdaa66d2cfddff4bf;
  p0.m3 = 0xf8dde6e;
  p0.m4 = (void*)0x4b8ab04f;
  int p1 = (int)0xb54cda58fbbee8ff;
  type28_1 result = ((__typeof__(&OWN(callee28)))callee)(p0, p1);
  wrong |= result.m0 != 0x6;
  wrong |= result.m1 != (long long)0xf1bbcdcbfa53e0a9;
  wrong |= result.m3 != (long long)0x8ff34785f99edcbd;
}

typedef union { float m0; float m1; } type29_1;
float OWN(callee29)(long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, long p8, type29_1 p9, double p10) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != (long)0xd3845412fb09e493;
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  wrong |= p8 != (long)0x8ff34785f99edcbd;
  wrong |= p9.m0 != 963.25;
  wrong |= p10 != 55.25;
  float result = 6317.25;
  return result;
}
void OWN(caller29)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  long p8 = (long)0x8ff34785f99edcbd;
  type29_1 p9 = {};
  p9.m0 = 963.25;
  double p10 = 55.25;
  float result = ((__typeof__(&OWN(callee29)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  wrong |= result != 6317.25;
}

typedef struct __attribute__((packed)) { float m0; int m1 : 14; unsigned m2 : 19; float m3[1]; } type30_1;
typedef struct __attribute__((packed)) { int m0 : 24; } type30_2;
typedef union { unsigned m0 : 22; int m1[1]; } type30_3;
typedef union __attribute__((packed)) { float m0[2]; type30_3 m1[3]; int m2; } type30_4;
typedef struct __attribute__((packed)) { float m0[3]; } type30_5;
void OWN(callee30)(double p0, type30_1 p1, type30_2 p2, type30_4 p3, type30_5 p4, int p5) {
  wrong |= p0 != 5029.25;
  wrong |= p1.m0 != 1291.25;
  wrong |= p1.m1 != -2391;
  wrong |= p1.m2 != 0x7c6ef;
  wrong |= p1.m3[0] != 9929.25;
  wrong |= p2.m0 != -4895526;
  wrong |= p3.m0[0] != 5155.25;
  wrong |= p3.m0[1] != 1417.25;
  wrong |= p4.m0[0] != 4701.25;
  wrong |= p4.m0[1] != 963.25;
  wrong |= p4.m0[2] != 55.25;
  wrong |= (wide = p5, wide) != (int)0xea99b4b1f77dd0fd;
}
void OWN(caller30)(void (*callee)(void)) {
  double p0 = 5029.25;
  type30_1 p1 = {};
  p1.m0 = 1291.25;
  p1.m1 = -2391;
  p1.m2 = 0x7c6ef;
  p1.m3[0] = 9929.25;
  type30_2 p2 = {};
  p2.m0 = -4895526;
  type30_4 p3 = {};
  p3.m0[0] = 5155.25;
  p3.m0[1] = 1417.25;
  type30_5 p4 = {};
  p4.m0[0] = 4701.25;
  p4.m0[1] = 963.25;
  p4.m0[2] = 55.25;
  int p5 = (int)0xea99b4b1f77dd0fd;
  ((__typeof__(&OWN(callee30)))callee)(p0, p1, p2, p3, p4, p5);
}

typedef struct __attribute__((aligned(16))) { unsigned long long m0 __attribute__((aligned(32))); unsigned long long m1; } type31_1;
typedef struct { unsigned long long m0 : 57; unsigned long long m1 : 49; unsigned long long m2; unsigned long long m3 __attribute__((aligned(8))); unsigned long long m4 __attribute__((aligned(8))); } type31_2;
typedef struct __attribute__((aligned(32))) { type31_1 m0; type31_2 m1; unsigned long long m2 : 13; } type31_3;
unsigned long long OWN(callee31)(long p0, long p1, long p2, long p3, long p4, long p5, type31_3 p6, unsigned long long p7, int p8) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6.m0.m0 != (unsigned long long)0xd3845412fb09e493;
  wrong |= p6.m0.m1 != (unsigned long long)0xf1bbcdcbfa53e0a9;
  wrong |= p6.m1.m0 != 0x11fe68f0bf33db9;
  wrong |= p6.m1.m1 != 0x15c55827df1d1;
  wrong |= p6.m1.m2 != (unsigned long long)0xcc623af8f833d4e7;
  wrong |= p6.m1.m3 != (unsigned long long)0xea99b4b1f77dd0fd;
  wrong |= p6.m1.m4 != (unsigned long long)0x88d12e6bf6c8cd91;
  wrong |= p6.m2 != 0x14e1;
  wrong |= p7 != (unsigned long long)0xc54021def55dc5bb;
  wrong |= (wide = p8, wide) != (int)0xe3779b97f4a7c1d1;
  unsigned long long result = (unsigned long long)0x81af1551f3f2bde5;
  return result;
}
void OWN(caller31)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  type31_3 p6 = {};
  p6.m0.m0 = (unsigned long long)0xd3845412fb09e493;
  p6.m0.m1 = (unsigned long long)0xf1bbcdcbfa53e0a9;
  p6.m1.m0 = 0x11fe68f0bf33db9;
  p6.m1.m1 = 0x15c55827df1d1;
  p6.m1.m2 = (unsigned long long)0xcc623af8f833d4e7;
  p6.m1.m3 = (unsigned long long)0xea99b4b1f77dd0fd;
  p6.m1.m4 = (unsigned long long)0x88d12e6bf6c8cd91;
  p6.m2 = 0x14e1;
  unsigned long long p7 = (unsigned long long)0xc54021def55dc5bb;
  int p8 = (int)0xe3779b97f4a7c1d1;
  unsigned long long result = ((__typeof__(&OWN(callee31)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  wrong |= result != (unsigned long long)0x81af1551f3f2bde5;
}

typedef struct { long m0; _Bool m1; double m2; } type32_1;
void OWN(callee32)(double p0, double p1, type32_1 p2, int p3) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2.m0 != (long)0xdaa66d2cfddff4bf;
  wrong |= p2.m1 != 1;
  wrong |= p2.m2 != 9929.25;
  wrong |= (wide = p3, wide) != (int)0xb54cda58fbbee8ff;
}
void OWN(caller32)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  type32_1 p2 = {};
  p2.m0 = (long)0xdaa66d2cfddff4bf;
  p2.m1 = 1;
  p2.m2 = 9929.25;
  int p3 = (int)0xb54cda58fbbee8ff;
  ((__typeof__(&OWN(callee32)))callee)(p0, p1, p2, p3);
}

typedef struct { double m0; signed char m1; float m2; signed char m3; signed char m4; } type33_1;
void OWN(callee33)(float p0, long p1, long p2, type33_1 p3, long p4, long p5, long p6, long p7, int p8) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3.m0 != 6645.25;
  wrong |= p3.m1 != (signed char)0x9715609ffc74ece9;
  wrong |= p3.m2 != 6191.25;
  wrong |= p3.m3 != (signed char)0xd3845412fb09e493;
  wrong |= p3.m4 != (signed char)0xf1bbcdcbfa53e0a9;
  wrong |= p4 != (long)0x8ff34785f99edcbd;
  wrong |= p5 != (long)0xae2ac13ef8e8d8d3;
  wrong |= p6 != (long)0xcc623af8f833d4e7;
  wrong |= p7 != (long)0xea99b4b1f77dd0fd;
  wrong |= (wide = p8, wide) != (int)0x88d12e6bf6c8cd91;
}
void OWN(caller33)(void (*callee)(void)) {
  float p0 = 5029.25;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  type33_1 p3 = {};
  p3.m0 = 6645.25;
  p3.m1 = (signed char)0x9715609ffc74ece9;
  p3.m2 = 6191.25;
  p3.m3 = (signed char)0xd3845412fb09e493;
  p3.m4 = (signed char)0xf1bbcdcbfa53e0a9;
  long p4 = (long)0x8ff34785f99edcbd;
  long p5 = (long)0xae2ac13ef8e8d8d3;
  long p6 = (long)0xcc623af8f833d4e7;
  long p7 = (long)0xea99b4b1f77dd0fd;
  int p8 = (int)0x88d12e6bf6c8cd91;
  ((__typeof__(&OWN(callee33)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}

typedef struct __attribute__((packed)) { float m0; _Bool m1 : 1; float m2; float m3; } type34_1;
typedef union { float m0; _Bool : 1; type34_1 m2; unsigned char m3 : 7; } type34_2;
float OWN(callee34)(type34_2 p0, double p1) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p1 != 1291.25;
  float result = 383.25;
  return result;
}
void OWN(caller34)(void (*callee)(void)) {
  type34_2 p0 = {};
  p0.m0 = 5029.25;
  double p1 = 1291.25;
  float result = ((__typeof__(&OWN(callee34)))callee)(p0, p1);
  wrong |= result != 383.25;
}

typedef struct { double m0; double m1; double m2; } type35_1;
typedef struct { double m0; double m1; } type35_2;
typedef struct { double m0; } type35_3;
typedef struct { type35_3 m0; double m1; double m2; double m3; } type35_4;
typedef struct { long long m0 : 47; double m1; } type35_5;
type35_1 OWN(callee35)(double p0, double p1, type35_2 p2, double p3, type35_4 p4, type35_5 p5, double p6) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2.m0 != 383.25;
  wrong |= p2.m1 != 6645.25;
  wrong |= p3 != 9929.25;
  wrong |= p4.m0.m0 != 6191.25;
  wrong |= p4.m1 != 5155.25;
  wrong |= p4.m2 != 1417.25;
  wrong |= p4.m3 != 4701.25;
  wrong |= p5.m0 != -44988161360780;
  wrong |= p5.m1 != 55.25;
  wrong |= p6 != 6317.25;
  type35_1 result = {};
  result.m0 = 9729.25;
  result.m1 = 5991.25;
  result.m2 = 5083.25;
  return result;
}
void OWN(caller35)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  type35_2 p2 = {};
  p2.m0 = 383.25;
  p2.m1 = 6645.25;
  double p3 = 9929.25;
  type35_4 p4 = {};
  p4.m0.m0 = 6191.25;
  p4.m1 = 5155.25;
  p4.m2 = 1417.25;
  p4.m3 = 4701.25;
  type35_5 p5 = {};
  p5.m0 = -44988161360780;
  p5.m1 = 55.25;
  double p6 = 6317.25;
  type35_1 result = ((__typeof__(&OWN(callee35)))callee)(p0, p1, p2, p3, p4, p5, p6);
  wrong |= result.m0 != 9729.25;
  wrong |= result.m1 != 5991.25;
  wrong |= result.m2 != 5083.25;
}

typedef union __attribute__((aligned(16))) { int m0; int m1; } type36_1;
int OWN(callee36)(long p0, long p1, long p2, double p3, double p4, long p5, double p6, double p7, double p8, long p9, long p10, double p11, double p12, long p13, long p14, type36_1 p15, long p16, int p17) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6 != 5155.25;
  wrong |= p7 != 1417.25;
  wrong |= p8 != 4701.25;
  wrong |= p9 != (long)0xae2ac13ef8e8d8d3;
  wrong |= p10 != (long)0xcc623af8f833d4e7;
  wrong |= p11 != 6317.25;
  wrong |= p12 != 9729.25;
  wrong |= p13 != (long)0xa708a824f612c9a7;
  wrong |= p14 != (long)0xc54021def55dc5bb;
  wrong |= p15.m0 != (int)0xe3779b97f4a7c1d1;
  wrong |= p16 != (long)0x81af1551f3f2bde5;
  wrong |= (wide = p17, wide) != (int)0x9fe68f0af33cb9fb;
  int result = (int)0xbe1e08c4f287b58f;
  return result;
}
void OWN(caller36)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  double p3 = 6645.25;
  double p4 = 9929.25;
  long p5 = (long)0xb54cda58fbbee8ff;
  double p6 = 5155.25;
  double p7 = 1417.25;
  double p8 = 4701.25;
  long p9 = (long)0xae2ac13ef8e8d8d3;
  long p10 = (long)0xcc623af8f833d4e7;
  double p11 = 6317.25;
  double p12 = 9729.25;
  long p13 = (long)0xa708a824f612c9a7;
  long p14 = (long)0xc54021def55dc5bb;
  type36_1 p15 = {};
  p15.m0 = (int)0xe3779b97f4a7c1d1;
  long p16 = (long)0x81af1551f3f2bde5;
  int p17 = (int)0x9fe68f0af33cb9fb;
  int result = ((__typeof__(&OWN(callee36)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
  wrong |= (wide = result, wide) != (int)0xbe1e08c4f287b58f;
}

typedef struct __attribute__((aligned(16))) { double m0 __attribute__((aligned(16))); } type37_1;
typedef struct __attribute__((aligned(16))) { double m0; double m1 __attribute__((aligned(16))); double m2; double m3 __attribute__((aligned(16))); } type37_2;
typedef struct __attribute__((aligned(32))) { double m0; double m1; double m2; double m3 __attribute__((aligned(32))); } type37_3;
type37_1 OWN(callee37)(double p0, type37_2 p1, type37_3 p2, double p3, int p4) {
  wrong |= p0 != 5029.25;
  wrong |= p1.m0 != 1291.25;
  wrong |= p1.m1 != 383.25;
  wrong |= p1.m2 != 6645.25;
  wrong |= p1.m3 != 9929.25;
  wrong |= p2.m0 != 6191.25;
  wrong |= p2.m1 != 5155.25;
  wrong |= p2.m2 != 1417.25;
  wrong |= p2.m3 != 4701.25;
  wrong |= p3 != 963.25;
  wrong |= (wide = p4, wide) != (int)0xcc623af8f833d4e7;
  type37_1 result = {};
  result.m0 = 6317.25;
  return result;
}
void OWN(caller37)(void (*callee)(void)) {
  double p0 = 5029.25;
  type37_2 p1 = {};
  p1.m0 = 1291.25;
  p1.m1 = 383.25;
  p1.m2 = 6645.25;
  p1.m3 = 9929.25;
  type37_3 p2 = {};
  p2.m0 = 6191.25;
  p2.m1 = 5155.25;
  p2.m2 = 1417.25;
  p2.m3 = 4701.25;
  double p3 = 963.25;
  int p4 = (int)0xcc623af8f833d4e7;
  type37_1 result = ((__typeof__(&OWN(callee37)))callee)(p0, p1, p2, p3, p4);
  wrong |= result.m0 != 6317.25;
}

typedef struct { void* m0; void* m1; } type38_1;
typedef struct { unsigned m0; type38_1 m1; unsigned m2; _Bool m3; } type38_2;
typedef struct { unsigned m0; type38_2 m1; } type38_3;
typedef struct { unsigned m0; _Bool m1; } type38_4;
typedef struct { type38_4 m0; unsigned m1; } type38_5;
typedef struct { _Bool m0; void* m1; } type38_6;
type38_3 OWN(callee38)(unsigned p0, double p1, double p2, double p3, double p4, double p5, type38_5 p6, type38_6 p7, double p8) {
  wrong |= (wide = p0, wide) != (unsigned)0x9e3779b9ff4afc95;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3 != 6645.25;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  wrong |= p6.m0.m0 != (unsigned)0xd3845412fb09e493;
  wrong |= p6.m0.m1 != 1;
  wrong |= p6.m1 != (unsigned)0x8ff34785f99edcbd;
  wrong |= p7.m0 != 1;
  wrong |= p7.m1 != (void*)0x66311d7c;
  wrong |= p8 != 6317.25;
  type38_3 result = {};
  result.m0 = (unsigned)0x88d12e6bf6c8cd91;
  result.m1.m0 = (unsigned)0xa708a824f612c9a7;
  result.m1.m1.m0 = (void*)0x62a010ef;
  result.m1.m1.m1 = (void*)0x71bbcdcb;
  result.m1.m2 = (unsigned)0x81af1551f3f2bde5;
  result.m1.m3 = 1;
  return result;
}
void OWN(caller38)(void (*callee)(void)) {
  unsigned p0 = (unsigned)0x9e3779b9ff4afc95;
  double p1 = 1291.25;
  double p2 = 383.25;
  double p3 = 6645.25;
  double p4 = 9929.25;
  double p5 = 6191.25;
  type38_5 p6 = {};
  p6.m0.m0 = (unsigned)0xd3845412fb09e493;
  p6.m0.m1 = 1;
  p6.m1 = (unsigned)0x8ff34785f99edcbd;
  type38_6 p7 = {};
  p7.m0 = 1;
  p7.m1 = (void*)0x66311d7c;
  double p8 = 6317.25;
  type38_3 result = ((__typeof__(&OWN(callee38)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  wrong |= result.m0 != (unsigned)0x88d12e6bf6c8cd91;
  wrong |= result.m1.m0 != (unsigned)0xa708a824f612c9a7;
  wrong |= result.m1.m1.m0 != (void*)0x62a010ef;
  wrong |= result.m1.m1.m1 != (void*)0x71bbcdcb;
  wrong |= result.m1.m2 != (unsigned)0x81af1551f3f2bde5;
  wrong |= result.m1.m3 != 1;
}

typedef struct { double m0; } type39_1;
typedef struct __attribute__((aligned(8))) { unsigned m0 : 25; } type39_2;
typedef struct __attribute__((aligned(8))) { double m0[2]; type39_2 m1; } type39_3;
typedef struct __attribute__((packed)) { int m0 : 5; unsigned m1 : 12; } type39_4;
typedef double __attribute__((vector_size(16))) type39_5;
typedef double __attribute__((vector_size(16))) type39_6;
typedef struct __attribute__((packed)) { type39_6 m0[2]; int m1 : 5; } type39_7;
typedef struct __attribute__((aligned(16))) { _Bool m0 : 1; type39_4 m1; type39_5 m2; type39_7 m3; } type39_8;
type39_1 OWN(callee39)(long p0, long p1, long p2, long p3, double p4, type39_3 p5, type39_8 p6, double p7) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != 9929.25;
  wrong |= p5.m0[0] != 6191.25;
  wrong |= p5.m0[1] != 5155.25;
  wrong |= p5.m1.m0 != 0x1e3779b;
  wrong |= p6.m0 != 1;
  wrong |= p6.m1.m0 != -11;
  wrong |= p6.m1.m1 != 0xcc6;
  wrong |= p6.m2[0] != 6317.25;
  wrong |= p6.m2[1] != 9729.25;
  wrong |= p6.m3.m0[0][0] != 5991.25;
  wrong |= p6.m3.m0[0][1] != 5083.25;
  wrong |= p6.m3.m0[1][0] != 1345.25;
  wrong |= p6.m3.m0[1][1] != 4629.25;
  wrong |= p6.m3.m1 != -13;
  wrong |= p7 != 9855.25;
  type39_1 result = {};
  result.m0 = 6117.25;
  return result;
}
void OWN(caller39)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  double p4 = 9929.25;
  type39_3 p5 = {};
  p5.m0[0] = 6191.25;
  p5.m0[1] = 5155.25;
  p5.m1.m0 = 0x1e3779b;
  type39_8 p6 = {};
  p6.m0 = 1;
  p6.m1.m0 = -11;
  p6.m1.m1 = 0xcc6;
  p6.m2[0] = 6317.25;
  p6.m2[1] = 9729.25;
  p6.m3.m0[0][0] = 5991.25;
  p6.m3.m0[0][1] = 5083.25;
  p6.m3.m0[1][0] = 1345.25;
  p6.m3.m0[1][1] = 4629.25;
  p6.m3.m1 = -13;
  double p7 = 9855.25;
  type39_1 result = ((__typeof__(&OWN(callee39)))callee)(p0, p1, p2, p3, p4, p5, p6, p7);
  wrong |= result.m0 != 6117.25;
}

typedef float __attribute__((vector_size(16))) type40_1;
typedef struct { type40_1 m0; } type40_2;
typedef double __attribute__((vector_size(16))) type40_3;
typedef struct { double m0; float m1; } type40_4;
type40_2 OWN(callee40)(type40_3 p0, type40_4 p1, double p2) {
  wrong |= p0[0] != 5029.25;
  wrong |= p0[1] != 1291.25;
  wrong |= p1.m0 != 383.25;
  wrong |= p1.m1 != 6645.25;
  wrong |= p2 != 9929.25;
  type40_2 result = {};
  result.m0[0] = 6191.25;
  result.m0[1] = 5155.25;
  result.m0[2] = 1417.25;
  result.m0[3] = 4701.25;
  return result;
}
void OWN(caller40)(void (*callee)(void)) {
  type40_3 p0 = {};
  p0[0] = 5029.25;
  p0[1] = 1291.25;
  type40_4 p1 = {};
  p1.m0 = 383.25;
  p1.m1 = 6645.25;
  double p2 = 9929.25;
  type40_2 result = ((__typeof__(&OWN(callee40)))callee)(p0, p1, p2);
  wrong |= result.m0[0] != 6191.25;
  wrong |= result.m0[1] != 5155.25;
  wrong |= result.m0[2] != 1417.25;
  wrong |= result.m0[3] != 4701.25;
}

typedef struct { unsigned long long m0; unsigned long long m1; } type41_1;
void OWN(callee41)(type41_1 p0, int p1) {
  wrong |= p0.m0 != (unsigned long long)0x9e3779b9ff4afc95;
  wrong |= p0.m1 != (unsigned long long)0xbc6ef372fe94f8ab;
  wrong |= (wide = p1, wide) != (int)0xdaa66d2cfddff4bf;
}
void OWN(caller41)(void (*callee)(void)) {
  type41_1 p0 = {};
  p0.m0 = (unsigned long long)0x9e3779b9ff4afc95;
  p0.m1 = (unsigned long long)0xbc6ef372fe94f8ab;
  int p1 = (int)0xdaa66d2cfddff4bf;
  ((__typeof__(&OWN(callee41)))callee)(p0, p1);
}

typedef union { double m0; double m1; } type42_1;
typedef struct { double m0; } type42_2;
typedef struct { double m0; } type42_3;
type42_1 OWN(callee42)(type42_2 p0, double p1, double p2, type42_3 p3, int p4) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2 != 383.25;
  wrong |= p3.m0 != 6645.25;
  wrong |= (wide = p4, wide) != (int)0x9715609ffc74ece9;
  type42_1 result = {};
  result.m0 = 6191.25;
  return result;
}
void OWN(caller42)(void (*callee)(void)) {
  type42_2 p0 = {};
  p0.m0 = 5029.25;
  double p1 = 1291.25;
  double p2 = 383.25;
  type42_3 p3 = {};
  p3.m0 = 6645.25;
  int p4 = (int)0x9715609ffc74ece9;
  type42_1 result = ((__typeof__(&OWN(callee42)))callee)(p0, p1, p2, p3, p4);
  wrong |= result.m0 != 6191.25;
}

typedef struct __attribute__((packed)) { float m0; } type43_1;
typedef struct { long long m0 : 60; } type43_2;
type43_1 OWN(callee43)(long p0, long p1, long p2, long p3, long p4, double p5, type43_2 p6, int p7) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != 6191.25;
  wrong |= p6.m0 != -200334037142692279;
  wrong |= (wide = p7, wide) != (int)0xf1bbcdcbfa53e0a9;
  type43_1 result = {};
  result.m0 = 4701.25;
  return result;
}
void OWN(caller43)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  double p5 = 6191.25;
  type43_2 p6 = {};
  p6.m0 = -200334037142692279;
  int p7 = (int)0xf1bbcdcbfa53e0a9;
  type43_1 result = ((__typeof__(&OWN(callee43)))callee)(p0, p1, p2, p3, p4, p5, p6, p7);
  wrong |= result.m0 != 4701.25;
}

typedef float __attribute__((vector_size(16))) type44_1;
typedef struct { type44_1 m0[3]; } type44_2;
void OWN(callee44)(double p0, type44_2 p1, double p2, double p3, double p4, float p5, double p6, double p7, int p8) {
  wrong |= p0 != 5029.25;
  wrong |= p1.m0[0][0] != 1291.25;
  wrong |= p1.m0[0][1] != 383.25;
  wrong |= p1.m0[0][2] != 6645.25;
  wrong |= p1.m0[0][3] != 9929.25;
  wrong |= p1.m0[1][0] != 6191.25;
  wrong |= p1.m0[1][1] != 5155.25;
  wrong |= p1.m0[1][2] != 1417.25;
  wrong |= p1.m0[1][3] != 4701.25;
  wrong |= p1.m0[2][0] != 963.25;
  wrong |= p1.m0[2][1] != 55.25;
  wrong |= p1.m0[2][2] != 6317.25;
  wrong |= p1.m0[2][3] != 9729.25;
  wrong |= p2 != 5991.25;
  wrong |= p3 != 5083.25;
  wrong |= p4 != 1345.25;
  wrong |= p5 != 4629.25;
  wrong |= p6 != 891.25;
  wrong |= p7 != 9855.25;
  wrong |= (wide = p8, wide) != (int)0xdc55827df1d1b1a5;
}
void OWN(caller44)(void (*callee)(void)) {
  double p0 = 5029.25;
  type44_2 p1 = {};
  p1.m0[0][0] = 1291.25;
  p1.m0[0][1] = 383.25;
  p1.m0[0][2] = 6645.25;
  p1.m0[0][3] = 9929.25;
  p1.m0[1][0] = 6191.25;
  p1.m0[1][1] = 5155.25;
  p1.m0[1][2] = 1417.25;
  p1.m0[1][3] = 4701.25;
  p1.m0[2][0] = 963.25;
  p1.m0[2][1] = 55.25;
  p1.m0[2][2] = 6317.25;
  p1.m0[2][3] = 9729.25;
  double p2 = 5991.25;
  double p3 = 5083.25;
  double p4 = 1345.25;
  float p5 = 4629.25;
  double p6 = 891.25;
  double p7 = 9855.25;
  int p8 = (int)0xdc55827df1d1b1a5;
  ((__typeof__(&OWN(callee44)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}

typedef struct __attribute__((aligned(16))) { int _Complex m0; int _Complex m1; } type45_1;
int _Complex OWN(callee45)(long p0, long p1, long p2, long p3, type45_1 p4, double p5) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= __real__ p4.m0 != (int)0x9715609ffc74ece9;
  wrong |= __imag__ p4.m0 != (int)0xb54cda58fbbee8ff;
  wrong |= __real__ p4.m1 != (int)0xd3845412fb09e493;
  wrong |= __imag__ p4.m1 != (int)0xf1bbcdcbfa53e0a9;
  wrong |= p5 != 4701.25;
  int _Complex result = 0;
  __real__ result = (int)0xae2ac13ef8e8d8d3;
  __imag__ result = (int)0xcc623af8f833d4e7;
  return result;
}
void OWN(caller45)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  type45_1 p4 = {};
  __real__ p4.m0 = (int)0x9715609ffc74ece9;
  __imag__ p4.m0 = (int)0xb54cda58fbbee8ff;
  __real__ p4.m1 = (int)0xd3845412fb09e493;
  __imag__ p4.m1 = (int)0xf1bbcdcbfa53e0a9;
  double p5 = 4701.25;
  int _Complex result = ((__typeof__(&OWN(callee45)))callee)(p0, p1, p2, p3, p4, p5);
  wrong |= __real__ result != (int)0xae2ac13ef8e8d8d3;
  wrong |= __imag__ result != (int)0xcc623af8f833d4e7;
}

typedef union { long m0; long m1; long m2; long m3; } type46_1;
typedef struct { long m0; } type46_2;
long OWN(callee46)(double p0, double p1, type46_1 p2, type46_2 p3, double p4, double p5, double p6, double p7) {
  wrong |= p0 != 5029.25;
  wrong |= p1 != 1291.25;
  wrong |= p2.m0 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3.m0 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != 9929.25;
  wrong |= p5 != 6191.25;
  wrong |= p6 != 5155.25;
  wrong |= p7 != 1417.25;
  long result = (long)0x8ff34785f99edcbd;
  return result;
}
void OWN(caller46)(void (*callee)(void)) {
  double p0 = 5029.25;
  double p1 = 1291.25;
  type46_1 p2 = {};
  p2.m0 = (long)0xdaa66d2cfddff4bf;
  type46_2 p3 = {};
  p3.m0 = (long)0xf8dde6e5fd29f0d5;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  long result = ((__typeof__(&OWN(callee46)))callee)(p0, p1, p2, p3, p4, p5, p6, p7);
  wrong |= result != (long)0x8ff34785f99edcbd;
}

typedef struct __attribute__((packed)) { float m0; } type47_1;
typedef struct __attribute__((packed)) { float m0 __attribute__((aligned(16))); type47_1 m1; } type47_2;
typedef struct { float m0; long long m1; float m2 __attribute__((aligned(16))); type47_2 m3; float m4; } type47_3;
typedef struct { long long m0; } type47_4;
typedef struct { long long m0 __attribute__((aligned(16))); float m1; long long m2 __attribute__((aligned(16))); float m3; long long m4; } type47_5;
void OWN(callee47)(long p0, long p1, long p2, long p3, type47_3 p4, type47_4 p5, type47_5 p6, double p7) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4.m0 != 9929.25;
  wrong |= p4.m1 != (long long)0xb54cda58fbbee8ff;
  wrong |= p4.m2 != 5155.25;
  wrong |= p4.m3.m0 != 1417.25;
  wrong |= p4.m3.m1.m0 != 4701.25;
  wrong |= p4.m4 != 963.25;
  wrong |= p5.m0 != (long long)0xcc623af8f833d4e7;
  wrong |= p6.m0 != (long long)0xea99b4b1f77dd0fd;
  wrong |= p6.m1 != 9729.25;
  wrong |= p6.m2 != (long long)0xa708a824f612c9a7;
  wrong |= p6.m3 != 5083.25;
  wrong |= p6.m4 != (long long)0xe3779b97f4a7c1d1;
  wrong |= p7 != 4629.25;
}
void OWN(caller47)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  type47_3 p4 = {};
  p4.m0 = 9929.25;
  p4.m1 = (long long)0xb54cda58fbbee8ff;
  p4.m2 = 5155.25;
  p4.m3.m0 = 1417.25;
  p4.m3.m1.m0 = 4701.25;
  p4.m4 = 963.25;
  type47_4 p5 = {};
  p5.m0 = (long long)0xcc623af8f833d4e7;
  type47_5 p6 = {};
  p6.m0 = (long long)0xea99b4b1f77dd0fd;
  p6.m1 = 9729.25;
  p6.m2 = (long long)0xa708a824f612c9a7;
  p6.m3 = 5083.25;
  p6.m4 = (long long)0xe3779b97f4a7c1d1;
  double p7 = 4629.25;
  ((__typeof__(&OWN(callee47)))callee)(p0, p1, p2, p3, p4, p5, p6, p7);
}

typedef struct { float _Complex m0; float _Complex m1; } type48_1;
typedef struct { unsigned long long m0; } type48_2;
typedef struct { float _Complex m0; type48_2 m1; } type48_3;
typedef union { float m0; } type48_4;
float OWN(callee48)(type48_1 p0, long p1, type48_3 p2, long p3, long p4, long p5, long p6, long p7, type48_4 p8, unsigned long long p9, double p10) {
  wrong |= __real__ p0.m0 != 5029.25;
  wrong |= __imag__ p0.m0 != 1291.25;
  wrong |= __real__ p0.m1 != 383.25;
  wrong |= __imag__ p0.m1 != 6645.25;
  wrong |= p1 != (long)0x9715609ffc74ece9;
  wrong |= __real__ p2.m0 != 6191.25;
  wrong |= __imag__ p2.m0 != 5155.25;
  wrong |= p2.m1.m0 != (unsigned long long)0xf1bbcdcbfa53e0a9;
  wrong |= p3 != (long)0x8ff34785f99edcbd;
  wrong |= p4 != (long)0xae2ac13ef8e8d8d3;
  wrong |= p5 != (long)0xcc623af8f833d4e7;
  wrong |= p6 != (long)0xea99b4b1f77dd0fd;
  wrong |= p7 != (long)0x88d12e6bf6c8cd91;
  wrong |= p8.m0 != 5991.25;
  wrong |= p9 != (unsigned long long)0xc54021def55dc5bb;
  wrong |= p10 != 1345.25;
  float result = 4629.25;
  return result;
}
void OWN(caller48)(void (*callee)(void)) {
  type48_1 p0 = {};
  __real__ p0.m0 = 5029.25;
  __imag__ p0.m0 = 1291.25;
  __real__ p0.m1 = 383.25;
  __imag__ p0.m1 = 6645.25;
  long p1 = (long)0x9715609ffc74ece9;
  type48_3 p2 = {};
  __real__ p2.m0 = 6191.25;
  __imag__ p2.m0 = 5155.25;
  p2.m1.m0 = (unsigned long long)0xf1bbcdcbfa53e0a9;
  long p3 = (long)0x8ff34785f99edcbd;
  long p4 = (long)0xae2ac13ef8e8d8d3;
  long p5 = (long)0xcc623af8f833d4e7;
  long p6 = (long)0xea99b4b1f77dd0fd;
  long p7 = (long)0x88d12e6bf6c8cd91;
  type48_4 p8 = {};
  p8.m0 = 5991.25;
  unsigned long long p9 = (unsigned long long)0xc54021def55dc5bb;
  double p10 = 1345.25;
  float result = ((__typeof__(&OWN(callee48)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  wrong |= result != 4629.25;
}

typedef struct { float m0; float m1; } type49_1;
typedef struct { float m0; float m1; float m2; double m3; } type49_2;
typedef struct { double m0; double m1; float m2; } type49_3;
float OWN(callee49)(long p0, long p1, long p2, long p3, long p4, long p5, type49_1 p6, type49_2 p7, type49_3 p8, float p9, double p10) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  wrong |= p6.m0 != 5155.25;
  wrong |= p6.m1 != 1417.25;
  wrong |= p7.m0 != 4701.25;
  wrong |= p7.m1 != 963.25;
  wrong |= p7.m2 != 55.25;
  wrong |= p7.m3 != 6317.25;
  wrong |= p8.m0 != 9729.25;
  wrong |= p8.m1 != 5991.25;
  wrong |= p8.m2 != 5083.25;
  wrong |= p9 != 1345.25;
  wrong |= p10 != 4629.25;
  float result = 891.25;
  return result;
}
void OWN(caller49)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  type49_1 p6 = {};
  p6.m0 = 5155.25;
  p6.m1 = 1417.25;
  type49_2 p7 = {};
  p7.m0 = 4701.25;
  p7.m1 = 963.25;
  p7.m2 = 55.25;
  p7.m3 = 6317.25;
  type49_3 p8 = {};
  p8.m0 = 9729.25;
  p8.m1 = 5991.25;
  p8.m2 = 5083.25;
  float p9 = 1345.25;
  double p10 = 4629.25;
  float result = ((__typeof__(&OWN(callee49)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  wrong |= result != 891.25;
}

typedef union { double m0; } type50_1;
unsigned char OWN(callee50)(long p0, long p1, long p2, long p3, double p4, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != 9929.25;
  __builtin_va_list rest;
  __builtin_va_start(rest, p4);
  double p5 = __builtin_va_arg(rest, double);
  wrong |= p5 != 6191.25;
  double p6 = __builtin_va_arg(rest, double);
  wrong |= p6 != 5155.25;
  double p7 = __builtin_va_arg(rest, double);
  wrong |= p7 != 1417.25;
  type50_1 p8 = __builtin_va_arg(rest, type50_1);
  wrong |= p8.m0 != 4701.25;
  int p9 = __builtin_va_arg(rest, int);
  wrong |= (wide = p9, wide) != (int)0xae2ac13ef8e8d8d3;
  __builtin_va_end(rest);
  unsigned char result = (unsigned char)0xcc623af8f833d4e7;
  return result;
}
void OWN(caller50)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  double p4 = 9929.25;
  double p5 = 6191.25;
  double p6 = 5155.25;
  double p7 = 1417.25;
  type50_1 p8 = {};
  p8.m0 = 4701.25;
  int p9 = (int)0xae2ac13ef8e8d8d3;
  unsigned char result = ((__typeof__(&OWN(callee50)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  wrong |= (wide = result, wide) != (unsigned char)0xcc623af8f833d4e7;
}

typedef struct __attribute__((packed)) { double m0; double m1; } type51_1;
void OWN(callee51)(type51_1 p0, double p1) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p0.m1 != 1291.25;
  wrong |= p1 != 383.25;
}
void OWN(caller51)(void (*callee)(void)) {
  type51_1 p0 = {};
  p0.m0 = 5029.25;
  p0.m1 = 1291.25;
  double p1 = 383.25;
  ((__typeof__(&OWN(callee51)))callee)(p0, p1);
}

typedef struct { short m0 : 10; double m1[1] __attribute__((aligned(8))); } type52_1;
typedef struct __attribute__((aligned(8))) { unsigned m0 : 1; unsigned long long m1 __attribute__((aligned(8))); } type52_2;
typedef struct __attribute__((aligned(8))) { type52_2 m0[1]; unsigned long long : 0; } type52_3;
type52_1 OWN(callee52)(type52_3 p0, int p1) {
  wrong |= p0.m0[0].m0 != 0x1;
  wrong |= p0.m0[0].m1 != (unsigned long long)0xbc6ef372fe94f8ab;
  wrong |= (wide = p1, wide) != (int)0xdaa66d2cfddff4bf;
  type52_1 result = {};
  result.m0 = -29;
  result.m1[0] = 9929.25;
  return result;
}
void OWN(caller52)(void (*callee)(void)) {
  type52_3 p0 = {};
  p0.m0[0].m0 = 0x1;
  p0.m0[0].m1 = (unsigned long long)0xbc6ef372fe94f8ab;
  int p1 = (int)0xdaa66d2cfddff4bf;
  type52_1 result = ((__typeof__(&OWN(callee52)))callee)(p0, p1);
  wrong |= result.m0 != -29;
  wrong |= result.m1[0] != 9929.25;
}

typedef struct { float m0; } type53_1;
typedef struct { unsigned long long m0 : 45; } type53_2;
type53_1 OWN(callee53)(long p0, long p1, long p2, long p3, long p4, double p5, double p6, double p7, double p8, double p9, double p10, double p11, double p12, double p13, float p14, type53_2 p15, float p16, int p17) {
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
  wrong |= p10 != 55.25;
  wrong |= p11 != 6317.25;
  wrong |= p12 != 9729.25;
  wrong |= p13 != 5991.25;
  wrong |= p14 != 5083.25;
  wrong |= p15.m0 != 0x1c6ef372fe94;
  wrong |= p16 != 4629.25;
  wrong |= (wide = p17, wide) != (int)0x9fe68f0af33cb9fb;
  type53_1 result = {};
  result.m0 = 9855.25;
  return result;
}
void OWN(caller53)(void (*callee)(void)) {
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
  double p13 = 5991.25;
  float p14 = 5083.25;
  type53_2 p15 = {};
  p15.m0 = 0x1c6ef372fe94;
  float p16 = 4629.25;
  int p17 = (int)0x9fe68f0af33cb9fb;
  type53_1 result = ((__typeof__(&OWN(callee53)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
  wrong |= result.m0 != 9855.25;
}

typedef struct { signed char m0; signed char m1; } type54_1;
typedef union { signed char m0; float m1; float m2; float m3; signed char m4; } type54_2;
typedef struct { type54_2 m0; signed char m1; } type54_3;
typedef struct { float m0; float m1; float m2; float m3; } type54_4;
typedef union { signed char m0; type54_4 m1; signed char m2; float m3; } type54_5;
typedef union { float m0; signed char m1; } type54_6;
void OWN(callee54)(type54_1 p0, ...) {
  wrong |= p0.m0 != (signed char)0x9e3779b9ff4afc95;
  wrong |= p0.m1 != (signed char)0xbc6ef372fe94f8ab;
  __builtin_va_list rest;
  __builtin_va_start(rest, p0);
  type54_3 p1 = __builtin_va_arg(rest, type54_3);
  wrong |= p1.m0.m0 != (signed char)0xdaa66d2cfddff4bf;
  wrong |= p1.m1 != (signed char)0xf8dde6e5fd29f0d5;
  type54_5 p2 = __builtin_va_arg(rest, type54_5);
  wrong |= p2.m0 != (signed char)0x9715609ffc74ece9;
  type54_6 p3 = __builtin_va_arg(rest, type54_6);
  wrong |= p3.m0 != 6191.25;
  int p4 = __builtin_va_arg(rest, int);
  wrong |= (wide = p4, wide) != (int)0xd3845412fb09e493;
  __builtin_va_end(rest);
}
void OWN(caller54)(void (*callee)(void)) {
  type54_1 p0 = {};
  p0.m0 = (signed char)0x9e3779b9ff4afc95;
  p0.m1 = (signed char)0xbc6ef372fe94f8ab;
  type54_3 p1 = {};
  p1.m0.m0 = (signed char)0xdaa66d2cfddff4bf;
  p1.m1 = (signed char)0xf8dde6e5fd29f0d5;
  type54_5 p2 = {};
  p2.m0 = (signed char)0x9715609ffc74ece9;
  type54_6 p3 = {};
  p3.m0 = 6191.25;
  int p4 = (int)0xd3845412fb09e493;
  ((__typeof__(&OWN(callee54)))callee)(p0, p1, p2, p3, p4);
}

typedef double __attribute__((vector_size(16))) type55_1;
typedef struct { type55_1 m0; float m1; } type55_2;
float OWN(callee55)(type55_2 p0, __int128 p1, float p2, int p3) {
  wrong |= p0.m0[0] != 5029.25;
  wrong |= p0.m0[1] != 1291.25;
  wrong |= p0.m1 != 383.25;
  wrong |= p1 != ((__int128)0x3e3779b97f4a7c35 << 64 | 0xf8dde6e5fd29f0d5);
  wrong |= p2 != 9929.25;
  wrong |= (wide = p3, wide) != (int)0xb54cda58fbbee8ff;
  float result = 5155.25;
  return result;
}
void OWN(caller55)(void (*callee)(void)) {
  type55_2 p0 = {};
  p0.m0[0] = 5029.25;
  p0.m0[1] = 1291.25;
  p0.m1 = 383.25;
  __int128 p1 = ((__int128)0x3e3779b97f4a7c35 << 64 | 0xf8dde6e5fd29f0d5);
  float p2 = 9929.25;
  int p3 = (int)0xb54cda58fbbee8ff;
  float result = ((__typeof__(&OWN(callee55)))callee)(p0, p1, p2, p3);
  wrong |= result != 5155.25;
}

typedef struct { float m0; float m1; } type56_1;
typedef struct __attribute__((packed)) { float m0; type56_1 m1; } type56_2;
void OWN(callee56)(type56_2 p0, float p1, int p2) {
  wrong |= p0.m0 != 5029.25;
  wrong |= p0.m1.m0 != 1291.25;
  wrong |= p0.m1.m1 != 383.25;
  wrong |= p1 != 6645.25;
  wrong |= (wide = p2, wide) != (int)0x9715609ffc74ece9;
}
void OWN(caller56)(void (*callee)(void)) {
  type56_2 p0 = {};
  p0.m0 = 5029.25;
  p0.m1.m0 = 1291.25;
  p0.m1.m1 = 383.25;
  float p1 = 6645.25;
  int p2 = (int)0x9715609ffc74ece9;
  ((__typeof__(&OWN(callee56)))callee)(p0, p1, p2);
}

typedef union { signed char m0; } type57_1;
void OWN(callee57)(type57_1 p0, int p1) {
  wrong |= p0.m0 != (signed char)0x9e3779b9ff4afc95;
  wrong |= (wide = p1, wide) != (int)0xbc6ef372fe94f8ab;
}
void OWN(caller57)(void (*callee)(void)) {
  type57_1 p0 = {};
  p0.m0 = (signed char)0x9e3779b9ff4afc95;
  int p1 = (int)0xbc6ef372fe94f8ab;
  ((__typeof__(&OWN(callee57)))callee)(p0, p1);
}

typedef union { unsigned m0; } type58_1;
typedef union { double m0; type58_1 m1; signed char _Complex m2; } type58_2;
typedef union { double m0; double _Complex m1; unsigned m2; } type58_3;
typedef struct { signed char _Complex m0; unsigned m1; double _Complex m2; double m3; } type58_4;
void OWN(callee58)(long p0, type58_2 p1, type58_3 p2, type58_4 p3, unsigned p4, double p5) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1.m0 != 1291.25;
  wrong |= p2.m0 != 383.25;
  wrong |= __real__ p3.m0 != (signed char)0xf8dde6e5fd29f0d5;
  wrong |= __imag__ p3.m0 != (signed char)0x9715609ffc74ece9;
  wrong |= p3.m1 != (unsigned)0xb54cda58fbbee8ff;
  wrong |= __real__ p3.m2 != 5155.25;
  wrong |= __imag__ p3.m2 != 1417.25;
  wrong |= p3.m3 != 4701.25;
  wrong |= (wide = p4, wide) != (unsigned)0xae2ac13ef8e8d8d3;
  wrong |= p5 != 55.25;
}
void OWN(caller58)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  type58_2 p1 = {};
  p1.m0 = 1291.25;
  type58_3 p2 = {};
  p2.m0 = 383.25;
  type58_4 p3 = {};
  __real__ p3.m0 = (signed char)0xf8dde6e5fd29f0d5;
  __imag__ p3.m0 = (signed char)0x9715609ffc74ece9;
  p3.m1 = (unsigned)0xb54cda58fbbee8ff;
  __real__ p3.m2 = 5155.25;
  __imag__ p3.m2 = 1417.25;
  p3.m3 = 4701.25;
  unsigned p4 = (unsigned)0xae2ac13ef8e8d8d3;
  double p5 = 55.25;
  ((__typeof__(&OWN(callee58)))callee)(p0, p1, p2, p3, p4, p5);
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
void clang_caller56(void (*)(void)), clang_callee56(void);
void clang_caller57(void (*)(void)), clang_callee57(void);
void clang_caller58(void (*)(void)), clang_callee58(void);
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
    {gcc_caller56, clang_caller56, (void (*)(void))gcc_callee56, clang_callee56},
    {gcc_caller57, clang_caller57, (void (*)(void))gcc_callee57, clang_callee57},
    {gcc_caller58, clang_caller58, (void (*)(void))gcc_callee58, clang_callee58},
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
