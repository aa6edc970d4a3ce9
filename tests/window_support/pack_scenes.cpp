#include "window_support/scenes.h"

#include <QDialog>
#include <QPlainTextEdit>

namespace wordhall::testing {

void packScenes(WindowDriver& driver, const ShowScene& show)
{
    driver.go({screen::packs});
    driver.click("newButton");
    const QString list = "island, land with water all round it\nrhythm, a steady beat\n"
                         "R2D2, a robot\nbecause, gives a reason\nknight, rides in armour\n";
    driver.find<QPlainTextEdit>("pasteEdit").setPlainText(list);
    show("packs-paste");
    driver.dialog()->accept();
    show("packs");
    driver.drop(driver.writeFile("Week 3.csv", list.toUtf8()));
    show("file-preview");
    driver.closeDialog();
    driver.drop(driver.writeFile("Music.csv",
                                 "Music, term 2\nNo.;Word;Clue;Example;Topic\n"
                                 "1;violin;It has four strings;Tune the violin.;Strings\n"
                                 "2;cello;It stands on a spike;;Strings\n"
                                 "3;trumpet;It has three valves;;Brass\n"));
    show("preview-table");
    driver.closeDialog();

    driver.go({screen::myWords});
    driver.type("rizz");
    driver.click("addButton");
    show("my-words");
}

} // namespace wordhall::testing
