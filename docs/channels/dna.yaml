# A strand of DNA with no base more than three times in a row. A writes the bases and B only reads.
# A state is the run in which the strand ends.
name: dna
moves:
  a: [A, C, G, T]
  b: ["-"]
start: empty
states:
  empty: [[A], [C], [G], [T]]
  A:     [[AA], [C], [G], [T]]
  AA:    [[AAA], [C], [G], [T]]
  AAA:   [[null], [C], [G], [T]]
  C:     [[A], [CC], [G], [T]]
  CC:    [[A], [CCC], [G], [T]]
  CCC:   [[A], [null], [G], [T]]
  G:     [[A], [C], [GG], [T]]
  GG:    [[A], [C], [GGG], [T]]
  GGG:   [[A], [C], [null], [T]]
  T:     [[A], [C], [G], [TT]]
  TT:    [[A], [C], [G], [TTT]]
  TTT:   [[A], [C], [G], [null]]
