package dev.tendigit.features.spi.glue;

import java.nio.file.Path;
import java.util.List;

/**
 * The scripts that define a user's steps.
 *
 * @param scripts named from the user's folder, in the order of loading
 * @param readable the folders and files that are the glue's own. A file is in one only if its real path starts with it, so
 *     a link that the user has not named leads to nothing more
 */
public record GlueFiles(List<String> scripts, List<Path> readable) {}
