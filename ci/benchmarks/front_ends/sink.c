// Reads the buffer that a loop passes it, so that the buffer stays alive.
long sink(const long* buffer) { return *buffer; }
