#include <gtest/gtest.h>

#include "metrics/call_report.h"
#include "metrics/histogram.h"

namespace sotto {
namespace {

TEST(Histogram, IsWithinOnePerCentFromNanosecondsToSeconds) {
    for (double ns = 1; ns < 1.6e10; ns *= 1.37) {
        Histogram histogram;
        const Duration value(static_cast<std::int64_t>(ns));
        histogram.add(value);
        EXPECT_NEAR(toMs(histogram.quantile(0.5)), toMs(value), 0.008 * toMs(value));
    }
}

TEST(Histogram, FindsQuantilesAndClampsWhatIsOutOfRange) {
    Histogram histogram;
    for (int i = 1; i <= 98; ++i) histogram.add(i * 1ms);
    histogram.add(-5ms);
    histogram.add(1h);
    EXPECT_EQ(histogram.quantile(0), 0ns);
    EXPECT_NEAR(toMs(histogram.quantile(0.5)), 49, 0.4);
    EXPECT_NEAR(toMs(histogram.quantile(0.99)), 98, 0.8);
    EXPECT_GT(histogram.quantile(1), 16s);
}

TEST(CallReport, WritesUnknownAsNullAndNeverAsZero) {
    CallReport report;
    EXPECT_EQ(toJson(report).find("0.0"), std::string::npos);
    report.incoming.stages[indexOf(Stage::Decode)] = {Source::Measured, 0, 0.025, 0.04};
    const std::string json = toJson(report);
    EXPECT_NE(json.find("\"median_ms\": 0.025"), std::string::npos);
    EXPECT_NE(json.find("\"median_ms\": null"), std::string::npos);
}

}  // namespace
}  // namespace sotto
