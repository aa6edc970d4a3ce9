#pragma once

#include "formats/word_list.h"

class QAbstractItemView;

namespace wordhall {

/// The item data role that holds a row's word, in lists whose words can be looked up.
constexpr int WordRoleInView = Qt::UserRole + 1;

/// One line about a word, or that there is no meaning for it.
QString shortMeaning(const WordEntry& entry, const QString& language);
/// The first few senses, a paragraph each, or that there are none.
QString fullMeaning(const QString& word, const QString& language);

/// Makes a click or Enter on a row pop up its word's meaning. `language` is asked each time, and
/// an empty answer means no pop-up.
void showMeaningsOnClick(QAbstractItemView* view, const std::function<QString()>& language);

} // namespace wordhall
