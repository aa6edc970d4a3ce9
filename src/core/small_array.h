#pragma once

#include <QVarLengthArray>

namespace wordhall {

/// It is only ever copied, because Qt 6.4 leaks a long array that another is moved into.
template <typename Item, qsizetype usualSize>
struct SmallArray : QVarLengthArray<Item, usualSize> {
    using QVarLengthArray<Item, usualSize>::QVarLengthArray;
    SmallArray() = default;
    SmallArray(const SmallArray&) = default;
    SmallArray& operator=(const SmallArray&) = default;
    ~SmallArray() = default;
};

} // namespace wordhall
