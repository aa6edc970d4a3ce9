#include "ui/classroom/pack_menu.h"

#include "session/spelling_variety.h"
#include "session/word_loader.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/words_button.h"
#include "words/theme_packs.h"

#include <QMenu>

namespace wordhall {

void addPacksTo(QMenu* menu, Storage& storage, const std::function<void(const WordPack&)>& chosen)
{
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    QMenu* own = menu->addMenu(WordsButton::tr("My packs"));
    const QList<WordPack> packs = storage.packs().packs();
    for (auto pack = packs.rbegin(); pack != packs.rend(); ++pack) {
        own->addAction(withoutMnemonics(WordSource::describePack(pack->title)), menu,
                       [chosen, words = *pack] { chosen(words); });
    }
    own->setEnabled(!own->isEmpty());
    QMenu* themes = menu->addMenu(WordsButton::tr("Themes"));
    const QString language = wordLanguage(storage.preferences());
    const QString variety = spellingVariety(storage.preferences(), language);
    for (const QString& id : themePackIds()) {
        themes->addAction(themePackTitle(id), menu, [chosen, id, language, variety] {
            WordPack theme = themePack(id, language, variety).value_or(WordPack());
            theme.id.clear();
            chosen(theme);
        });
    }
}

} // namespace wordhall
