#include "secrets/extent.h"

size_t extent_heading_level(ScanLine line)
{
    size_t level = scan_run(line.content, '#');
    return str_starts_with(str_skip(line.content, level), STR(" ")) ? level : 0;
}

size_t extent_of_section(Scan *scan, ScanLine heading, size_t level)
{
    for (size_t at = heading.end - 1; (at = scan_next_sign(scan, at)) < scan->text.len; at++) {
        ScanLine line = scan->text.data[at] == '\n' ? scan_line(scan, at + 1) : (ScanLine){0};
        if (line.prefix.len == 0 && extent_heading_level(line) &&
            extent_heading_level(line) <= level) {
            return line.start;
        }
        if (!scan_may_search(scan, line.end - line.start)) {
            break;
        }
    }
    return scan->text.len;
}

/* How far the line is indented, counting up to `quotes` quote marks as indentation. */
static size_t indent_of(ScanLine line, int quotes)
{
    size_t at = 0;
    while (at < line.prefix.len && ascii_is_one_of(line.prefix.data[at], quotes ? "> \t" : " \t")) {
        quotes -= line.prefix.data[at++] == '>';
    }
    return at;
}

size_t extent_of_indented(Scan *scan, ScanLine first, size_t end)
{
    for (ScanLine line = {.end = end}; line.end < scan->text.len;) {
        line = scan_line(scan, line.end);
        if (!scan_may_search(scan, line.end - line.start)) {
            return scan->text.len;
        }
        if (line.content.len == 0) {
            continue;
        }
        if (indent_of(line, first.quotes) <= indent_of(first, first.quotes)) {
            break;
        }
        end = line.end;
    }
    return end;
}

size_t extent_of_paragraph(Scan *scan, ScanLine first, bool has_words)
{
    size_t end = first.end;
    while (end < scan->text.len) {
        ScanLine line = scan_line(scan, end);
        bool ends_paragraph = has_words && line.content.len == 0;
        size_t next = ends_paragraph ? extent_of_indented(scan, first, end) : line.end;
        if (next == end) {
            break;
        }
        has_words |= str_strip(line.content, "-=").len > 0;
        end = scan_may_search(scan, line.end - line.start) ? next : scan->text.len;
    }
    return end;
}
