package dev.tendigit.formats.internal.layout;

import java.util.List;

/** One way in which rows may stand on a page. A new layout is one more of these in {@link ListingReader}. */
interface Layout {
    Reading read(List<Line> lines, RowReader reader);
}
