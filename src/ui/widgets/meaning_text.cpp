#include "ui/widgets/meaning_text.h"

#include "ui/theme/theme.h"
#include "ui/theme/widget_look.h"
#include "ui/widgets/accessibility.h"
#include "ui_meaning_popup.h"
#include "words/meanings.h"

#include <QAbstractItemView>

namespace wordhall {
namespace {

QString noMeaning()
{
    return QCoreApplication::translate("Meanings", "Wordhall has no meaning for this word.");
}

void popUpMeaning(QAbstractItemView* view, const QModelIndex& index, const QString& language)
{
    const QString word = index.data(WordRoleInView).toString();
    if (word.isEmpty() || language.isEmpty() || QApplication::activePopupWidget())
        return;
    auto* popup = new QFrame(view, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    Ui::MeaningPopup form;
    form.setupUi(popup);
    form.word->setText(word);
    form.meaning->setText(fullMeaning(word, language));
    popup->setAccessibleName(word);
    popup->ensurePolished();
    const int width = theme().px(360);
    popup->resize(width, popup->heightForWidth(width));

    const QWidget* window = view->window();
    const QRect room(window->mapToGlobal(QPoint()), window->size());
    const QRect row = view->visualRect(index);
    QPoint at = view->viewport()->mapToGlobal(row.bottomLeft());
    if (at.y() + popup->height() > room.bottom())
        at.ry() = std::max(room.top(), at.y() - row.height() - popup->height());
    at.rx() = std::min(at.x(), room.right() - width);
    popup->move(at);
    announce(view, form.meaning->text());
    popup->show();
}

} // namespace

QString shortMeaning(const WordEntry& entry, const QString& language)
{
    const QString explanation = explanationOf(entry, language);
    if (explanation.isEmpty())
        return noMeaning();
    return explanation.left(1).toUpper() + explanation.mid(1);
}

QString fullMeaning(const QString& word, const QString& language)
{
    constexpr qsizetype mostSenses = 4;
    QStringList paragraphs;
    for (const Sense& sense : meaningsOf(word, language).mid(0, mostSenses)) {
        const bool namesLemma = sense.lemma != word && !sense.gloss.isEmpty();
        QStringList labels{namesLemma ? sense.lemma : QString(),
                           partOfSpeechName(sense.partOfSpeech)};
        labels.removeAll(QString());
        paragraphs.append(labels.isEmpty() ? sense.text()
                                           : labels.join(", ") + " · " + sense.text());
    }
    return paragraphs.isEmpty() ? noMeaning() : paragraphs.join("\n\n");
}

void showMeaningsOnClick(QAbstractItemView* view, const std::function<QString()>& language)
{
    const auto popUp = [view, language](const QModelIndex& index) {
        popUpMeaning(view, index, language());
    };
    QObject::connect(view, &QAbstractItemView::clicked, view, popUp);
    QObject::connect(view, &QAbstractItemView::activated, view, popUp);
}

} // namespace wordhall
