#include "app/examples.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"
#include "views/common/message_bar.h"

#include <QtWidgets>

namespace meadow::test {

class LessonHintTest : public QObject
{
    Q_OBJECT

    ViewState m_firstExample = listExamples().first().viewState;

private slots:
    void init() { QSettings().clear(); }

    void hintOpensLessonAndAppearsOnlyOnce()
    {
        {
            WindowDriver driver(m_firstExample);
            driver.getWindowManager().showLessonHintOnce();
            driver.waitUntilIdle();
            VERIFY_CONTAINS(driver.getNoticeText(), "Examples menu");
            driver.clickButton("Every Rule of HugLife");
            QCOMPARE(driver.getLabelText("bookmarkNumber"), "1 of 15");
            QCOMPARE(driver.getNoticeText(), "");
        }
        WindowDriver driver(m_firstExample);
        driver.getWindowManager().showLessonHintOnce();
        QCOMPARE(driver.getNoticeText(), "");
    }

    void laterMessageHasNoLessonButtons()
    {
        WindowDriver driver(m_firstExample);
        driver.getWindowManager().showLessonHintOnce();
        driver.waitUntilIdle();
        const auto countVisibleButtons = [&] {
            return std::ranges::count_if(
                driver.findWidget<MessageBar>()->findChildren<QToolButton *>(),
                &QWidget::isVisible);
        };
        QCOMPARE(countVisibleButtons(), 3);
        driver.getWindow().showWarning("A warning");
        QCOMPARE(countVisibleButtons(), 1);
    }

    void presentationHidesHint()
    {
        WindowDriver driver(m_firstExample);
        driver.getWindowManager().showLessonHintOnce();
        driver.pressKey(Qt::Key_Right);
        VERIFY_CONTAINS(driver.getNoticeText(), "lesson");
        driver.pressKey(Qt::Key_F5);
        driver.pressKey(Qt::Key_Escape);
        QCOMPARE(driver.getNoticeText(), "");
    }
};

MEADOW_TEST(LessonHintTest)

} // namespace meadow::test

#include "lesson_hint_test.moc"
