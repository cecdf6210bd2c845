tools:
  fail: {reads: true}
