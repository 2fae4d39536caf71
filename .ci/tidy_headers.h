// The headers that most files read, compiled once for clang-tidy. Parsing them would be most of its time.

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <ranges>
#include <span>
#include <variant>
#include <vector>

#ifdef QT_CORE_LIB
#include <QCoreApplication>
#include <QFuture>
#include <QJsonObject>
#endif

#ifdef QT_WIDGETS_LIB
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QMainWindow>
#include <QPainter>
#include <QTableWidget>
#endif

#ifdef GTEST_HAS_PTHREAD
#include <gmock/gmock.h>
#endif

#ifdef WITH_VIEWS
#include "game/table_view.h"
#endif
