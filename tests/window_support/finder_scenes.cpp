#include "window_support/scenes.h"

#include <QAbstractItemView>
#include <QTest>

namespace wordhall::testing {

void finderScenes(WindowDriver& driver, const ShowScene& show)
{
    driver.go({screen::finder, {{}, WordSource::builtIn("en", Tier::All)}});
    driver.type("aeinrs?");
    if (!QTest::qWaitFor(
            [&driver] {
                return driver.shows("table") &&
                       driver.find<QAbstractItemView>("table").model()->rowCount() > 500;
            },
            20'000))
        qFatal("The finder found nothing");
    show("finder");
}

} // namespace wordhall::testing
