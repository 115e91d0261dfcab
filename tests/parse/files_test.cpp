// Files as people save them.
#include "../../fuzz/parsers.hpp"
#include "support/support.hpp"

namespace leaper {
namespace {

std::string squares_in(const std::string& text) { return join(parse_squares(TextSource::text(text)).squares, " "); }

std::string as_utf16(std::string_view ascii, bool big_endian) {
    std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    return bytes;
}

TEST(Tables, ReadTheSameHoweverTheyWereSaved) {
    for (const std::string& text : std::initializer_list<std::string>{
             "4 5\n-1 2\n", "4,5\r\n-1,2", "4;5\r-1;2\r", "\uFEFF4\t5\n-1\t2\n", as_utf16("x,y\r\n4,5\r\n-1,2", false),
             as_utf16("4 5\n-1 2", true), "\"4\",\"5\",\n\n,,\n\"-1\",\"2\",\n", "# squares\n4 5 # one\n-1 2\n",
             "My squares\n\nid;Y;note;X\n1;5;\"a; b\";4\n2;2;;-1\n", "(4, 5)\n(-1, 2)\n", "[[4,5],\n [-1,2]]",
             "d5\n\u22121 2\n", "4.0,5.00\n-1.0,2\n"}) {
        EXPECT_EQ(squares_in(text), "4,5 -1,2") << text;
    }
}

TEST(Tables, NeverSkipOrGuess) {
    for (const char* text : {"4 5\n1.23457E+17 3\n", "4 5\n7\n", "x,y\n7,\n", "4 5\n1 2 3\n", "4 5\n4O 5\n",
                             "4 5\n1,000 2,000\n", "4 5\n#N/A,3\n", "4 5\n1.5 2\n", "4 5\nx y\n", "x,y\n1,2,3\n"}) {
        EXPECT_THAT(message_of<InputError>([&] { squares_in(text); }), HasSubstr("line 2")) << text;
    }
    EXPECT_THAT(message_of<InputError>([] { squares_in("4O,5\n1,0\n"); }), HasSubstr("line 1"));
}

TEST(Tables, KeepTheirPlaceAcrossBuffers) {
    std::string rows, expected;
    for (int i = 0; i < 60'000; ++i) {
        rows += concat(i, i % 1000 == 0 ? ".0" : "", ",0\r\n");
        expected += concat(i, "\n");
    }
    EXPECT_TRUE(answer_to("distance king --input -", rows) == expected);
    EXPECT_TRUE(answer_to("distance king --input -", as_utf16(rows, false)) == expected);
    EXPECT_THAT(Shell().run("leaper distance king --input -", rows + "oops\r\n").err, HasSubstr("line 60001"));
}

TEST(Parsers, SurviveTheFuzzersCorpus) {
    for (const auto& [name, parser] : fuzz::parsers()) {
        for (const auto& entry : std::filesystem::directory_iterator(LEAPER_ROOT "/fuzz/corpus/" + name))
            EXPECT_NO_THROW(fuzz::feed(name, read_file(entry.path()))) << entry.path();
    }
}

}  // namespace
}  // namespace leaper
