// Computes each value once, however many threads ask for it.
#pragma once

#include <exception>
#include <map>
#include <mutex>
#include <optional>

namespace crossgate {

template <class Key, class Value>
class Memo {
 public:
  /// The value for `key`. If `compute` throws, every caller gets that exception.
  template <class Compute>
  const Value& get(const Key& key, Compute compute) {
    Entry& entry = find(key);
    const std::scoped_lock lock(entry.mutex);
    if (!entry.value && !entry.error) {
      try {
        entry.value.emplace(compute());
      } catch (...) {
        entry.error = std::current_exception();
      }
    }
    if (!entry.value) std::rethrow_exception(entry.error);
    return *entry.value;
  }

 private:
  struct Entry {
    std::mutex mutex;
    std::optional<Value> value;
    std::exception_ptr error;
  };

  Entry& find(const Key& key) {
    const std::scoped_lock lock(mutex_);
    return entries_[key];
  }

  std::mutex mutex_;
  std::map<Key, Entry> entries_;
};

}  // namespace crossgate
