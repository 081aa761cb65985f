/** Takes a page out of its container (plain text, HTML, Markdown or CSV), and gives its lines as a reader sees them. */
@NullMarked
package dev.tendigit.formats.internal.page;

import org.jspecify.annotations.NullMarked;
