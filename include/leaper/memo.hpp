#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <typeindex>
#include <utility>
#include <vector>

namespace leaper::detail {

/// Tables derived from an immutable object: at most one of each type, built on first use.
/// They live and die with the object, so there is no global cache, and threads may share them.
class Memo {
public:
    template <class Table, class Build>
    const Table& get(const Build& build) const {
        if (const void* known = find_or_add(typeid(Table), nullptr)) return *static_cast<const Table*>(known);
        // Built outside the lock: a builder may ask for other tables, take long, or be cancelled.
        const std::shared_ptr<const Table> table(new Table(build()));
        return *static_cast<const Table*>(find_or_add(typeid(Table), table));
    }

private:
    const void* find_or_add(std::type_index type, const std::shared_ptr<const void>& table) const {
        const std::scoped_lock lock(mutex_);
        for (const auto& [known_type, known] : tables_) {
            if (known_type == type) return known.get();
        }
        if (table) tables_.emplace_back(type, table);
        return table.get();
    }

    mutable std::mutex mutex_;
    mutable std::vector<std::pair<std::type_index, std::shared_ptr<const void>>> tables_;
};

}  // namespace leaper::detail
