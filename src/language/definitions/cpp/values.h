// Included before the solution, so that its macros cannot change any of this. It uses no header of the library,
// whose names might clash with the solution's.
#include "judge_runtime.h"

namespace judge_values {

using Status = int;

template <class First, class Second> constexpr bool is_same = false;
template <class Both> constexpr bool is_same<Both, Both> = true;

template <class Value, class = void> constexpr bool is_text = false;
template <class Value> constexpr bool is_text<Value, decltype(void(sizeof(typename Value::traits_type)))> = true;

template <class Value, class = void> constexpr bool has_items = false;
template <class Value> constexpr bool has_items<Value, decltype(void(sizeof(typename Value::value_type)))> = true;

template <class Value> void read(Value& value) {
    if constexpr (is_same<Value, bool>) {
        value = judge_read_bool();
    } else if constexpr (is_text<Value>) {
        char* text = judge_read_string();
        value = text;
        __builtin_free(text);
    } else if constexpr (has_items<Value>) {
        using Item = typename Value::value_type;
        int length = judge_read_int();
        value.reserve(length);
        for (int i = 0; i < length; i++) {
            Item item;
            judge_values::read(item);
            value.push_back(static_cast<Item&&>(item));
        }
        if (!has_items<Item>) judge_end_row(length);
    } else {
        value = judge_read_long();
    }
}

template <class Value> Value& judge_next() {
    Value& value = *new Value();
    judge_values::read(value);
    return value;
}

// Takes any integer and any container. Whether the value has the right shape is for the judge to say.
template <class Value> void judge_write(const Value& value) {
    if constexpr (is_same<Value, bool>) {
        judge_write_bool(value);
    } else if constexpr (is_same<Value, char>) {
        judge_write_bytes(&value, 1);
    } else if constexpr (is_same<Value, char*> || is_same<Value, const char*>) {
        judge_write_string(value);
    } else if constexpr (is_text<Value>) {
        judge_write_bytes(value.data(), value.size());
    } else if constexpr (has_items<Value>) {
        bool is_first = true;
        judge_write_char('[');
        for (const typename Value::value_type& item : value) {
            if (!is_first) judge_write_char(',');
            is_first = false;
            judge_values::judge_write(item);
        }
        judge_write_char(']');
    } else {
        // The operator refuses a floating-point number, which would be cut in silence.
        judge_write_long(value | 0);
    }
}

}  // namespace judge_values
