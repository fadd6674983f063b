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

  /// Forgets each value for which `chooses` says so. No other thread may be using this, or a value from it.
  template <class Chooser>
  void forget_if(Chooser chooses) {
    std::erase_if(entries_,
                  [&](const auto& row) { return !row.second.value || chooses(row.first, *row.second.value); });
  }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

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
