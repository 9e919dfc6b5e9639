/* Includes nothing, so that it takes no name away from a solution. */
void *judge_allocate(long long count, long long size);
int judge_read_int(void);
long long judge_read_long(void);
int judge_read_bool(void);
char *judge_read_string(void);
/* Call after a list of numbers or bools: an empty one leaves an empty line. */
void judge_end_row(int length);

void judge_write_char(char character);
void judge_write_long(long long value);
void judge_write_bool(int value);
void judge_write_null(void);
void judge_write_string(const char *text);
void judge_write_bytes(const char *text, long long length);
void judge_finish(void);
