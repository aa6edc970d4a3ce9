#include "ui/widgets/word_list_model.h"

#include "core/letter_case.h"
#include "ui/theme/theme.h"
#include "ui/widgets/meaning_text.h"

#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace wordhall {
namespace {

class ScoredWordDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& look = theme();
        const QStyle* style = option.widget->style();
        style->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        if (option.state.testFlag(QStyle::State_HasFocus))
            style->drawPrimitive(QStyle::PE_FrameFocusRect, &option, painter, option.widget);

        const bool narrow = option.rect.width() < look.px(170);
        const int margin = look.px(narrow ? 1 : Theme::grid);
        const QRect row = option.rect.adjusted(margin, 0, -margin, 0);
        const auto draw = [&](const QRect& room, const QString& text, int size, bool bold,
                              const QColor& colour, Qt::Alignment alignment) {
            painter->setFont(Theme::font(look.px(size), bold));
            painter->setPen(colour);
            painter->drawText(
                room, int(alignment | Qt::AlignVCenter),
                painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        };
        const QString text = index.data().toString();
        const int number = index.data(WordListModel::NumberRole).toInt();
        if (number == 0)
            return draw(row, text, 13, true, look.accent, Qt::AlignLeft);
        const bool isFamiliar = index.data(WordListModel::FamiliarRole).toBool();
        const QColor ink = isFamiliar ? look.ink : look.mutedInk;
        const int size = narrow ? 13 : Theme::bodyText;
        draw(row, QString::number(number), narrow ? 11 : 13, false, look.mutedInk, Qt::AlignLeft);
        draw(row.adjusted(look.px(narrow ? 22 : 36), 0, -look.px(16), 0), text, size, isFamiliar,
             ink, Qt::AlignLeft);
        draw(row, index.data(WordListModel::ScoreRole).toString(), size, isFamiliar, ink,
             Qt::AlignRight);
        painter->fillRect(row.adjusted(0, row.height() - 1, 0, 0),
                          blend(look.surface, look.line, 0.6));
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return {0, theme().px(Theme::target)};
    }
};

} // namespace

QString withBlanksMarked(const ScoredWord& word, const Alphabet& alphabet)
{
    if (word.blankPlaces == 0)
        return word.word;
    QString marked;
    quint32 blanks = word.blankPlaces;
    for (const Place& place : alphabet.placesOf(word.word)) {
        marked += (blanks & 1) != 0 ? u'(' + place.glyph + u')' : place.glyph;
        blanks >>= 1;
    }
    return lowerCased(marked, alphabet.language());
}

QString withHiddenCount(const QString& count, int hidden)
{
    return hidden == 0 ? count : WordListModel::tr("%1, %n hidden", nullptr, hidden).arg(count);
}

WordListModel::WordListModel(QListView* view) : QAbstractListModel(view)
{
    view->setModel(this);
    view->setItemDelegate(new ScoredWordDelegate(view));
    showMeaningsOnClick(view, [this] { return m_alphabet.language(); });
}

void WordListModel::setSections(const QList<Section>& sections, const Alphabet& alphabet)
{
    beginResetModel();
    m_alphabet = alphabet;
    m_rows.clear();
    for (const Section& section : sections) {
        if (!section.title.isEmpty() && !section.words.isEmpty())
            m_rows.append({0, {section.title}});
        int number = 0;
        for (const ScoredWord& word : section.words)
            m_rows.append({++number, word, section.starred.contains(word.word)});
    }
    endResetModel();
}

QString WordListModel::spokenText(const Row& row)
{
    QStringList parts{tr("%1: %2, %n point(s)", nullptr, row.word.score)
                          .arg(QString::number(row.number), row.word.word)};
    if (!row.word.isFamiliar())
        parts.append(tr("rare"));
    if (row.isStarred)
        parts.append(tr("found by nobody else"));
    return parts.join(", ");
}

int WordListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant WordListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return withBlanksMarked(row.word, m_alphabet) + (row.isStarred ? " ◆" : "");
    case FamiliarRole:
        return row.word.isFamiliar();
    case NumberRole:
        return row.number;
    case ScoreRole:
        return row.word.score;
    case WordRoleInView:
        return row.number == 0 ? QString() : row.word.word;
    case Qt::AccessibleTextRole:
        return row.number == 0 ? row.word.word : spokenText(row);
    default:
        return {};
    }
}

} // namespace wordhall
