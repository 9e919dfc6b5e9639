// Included before the solution, so that its macros cannot change any of this.
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "judge_runtime.h"

namespace judge_values {

using Status = int;

inline void read(int& value) { value = judge_read_int(); }
inline void read(long& value) { value = judge_read_long(); }
inline void read(long long& value) { value = judge_read_long(); }
inline void read(bool& value) { value = judge_read_bool(); }

inline void read(std::string& value) {
    char* text = judge_read_string();
    value = text;
    std::free(text);
}

template <class Item> void read(std::vector<Item>& list) {
    int length = judge_read_int();
    list.reserve(length);
    for (int i = 0; i < length; i++) {
        Item item;
        read(item);
        list.push_back(std::move(item));
    }
    if (std::is_arithmetic_v<Item>) judge_end_row(length);
}

template <class Value> Value& judge_next() {
    Value& value = *new Value();
    read(value);
    return value;
}

// Takes any integer and any container. Whether the value has the right shape is for the judge to say.
template <class Value> void write(const Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
        judge_write_bool(value);
    } else if constexpr (std::is_same_v<Value, char>) {
        judge_write_bytes(&value, 1);
    } else if constexpr (std::is_integral_v<Value>) {
        judge_write_long(value);
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        std::string_view text = value;
        judge_write_bytes(text.data(), text.size());
    } else {
        bool is_first = true;
        judge_write_char('[');
        for (const typename Value::value_type& item : value) {
            if (!std::exchange(is_first, false)) judge_write_char(',');
            write(item);
        }
        judge_write_char(']');
    }
}

template <class Value> void finish(const Value& result) {
    write(result);
    std::cout.flush();
    judge_finish();
}

}  // namespace judge_values
