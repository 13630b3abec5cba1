#include "model/core/user_error.h"

#include "model/core/progress_reporter.h"

#include <QCoreApplication>

namespace meadow {

QString describeCurrentException()
{
    try {
        throw;
    } catch (const UserError &error) {
        return error.getMessage();
    } catch (const CancelledException &) {
        return QCoreApplication::translate("meadow::UserError", "The work was interrupted.");
    } catch (const std::bad_alloc &) {
        return QCoreApplication::translate("meadow::UserError",
                                           "There is not enough memory for this.");
    } catch (const std::exception &exception) {
        return QCoreApplication::translate("meadow::UserError",
                                           "Meadow failed with an unexpected error: %1")
            .arg(QString::fromLocal8Bit(exception.what()));
    } catch (...) {
        return QCoreApplication::translate("meadow::UserError",
                                           "Meadow failed with an error of an unknown type.");
    }
}

} // namespace meadow
