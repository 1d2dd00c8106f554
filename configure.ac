AC_INIT([mazed], [1.2.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.15 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_AWK
AM_PROG_AR
LT_INIT([disable-static])

AC_ARG_ENABLE([portable],
  [AS_HELP_STRING([--enable-portable], [build only the library, without threads or codecs])])
AM_CONDITIONAL([PORTABLE], [test "$enable_portable" = yes])

# MAZED_FIND_FONT(OPTION, VARIABLE, USE, FILE, PACKAGE): the TrueType font to build in for that use.
AC_DEFUN([MAZED_FIND_FONT], [
  AC_ARG_WITH([$1], [AS_HELP_STRING([--with-$1=FILE], [the font for $3 @<:@$4@:>@])],
    [$2=$withval], [$2=`find /usr/share/fonts -name '$4' 2>/dev/null | sort | head -n 1`])
  AS_IF([test "$enable_portable" != yes && test ! -r "$$2"],
    [AC_MSG_ERROR([no font for $3: install $5, or use --with-$1=FILE])])
  AC_SUBST([$2])])
MAZED_FIND_FONT([font], [FONT], [text], [DejaVuSans.ttf], [fonts-dejavu-core])
MAZED_FIND_FONT([child-font], [CHILD_FONT], [children], [Andika-R*.ttf], [fonts-sil-andika])
MAZED_FIND_FONT([emoji-font], [EMOJI_FONT], [emoji], [Symbola*.ttf], [fonts-symbola])

PKG_CHECK_MODULES([CJSON], [libcjson >= 1.7.13])
AS_IF([test "$enable_portable" != yes], [
  BUILD_CFLAGS=-pthread
  PKG_CHECK_MODULES([SERVICE], [libmicrohttpd >= 0.9.75 libisal >= 2.30])
  PKG_CHECK_MODULES([CODECS],
    [libdeflate zlib libpng libjpeg libwebp cairo >= 1.16 harfbuzz >= 4.0 harfbuzz-subset
     fribidi >= 1.0 expat libzstd yaml-0.1 geos >= 3.11])
  # giflib itself has no file for pkg-config.
  AC_CHECK_LIB([gif], [DGifOpen], [CODECS_LIBS="$CODECS_LIBS -lgif"],
    [AC_MSG_ERROR([giflib is missing: install libgif-dev])])
  PKG_CHECK_MODULES([TESTING], [criterion libcurl], [can_test=yes],
    [AC_MSG_WARN([make check needs Criterion and libcurl])])])
AM_CONDITIONAL([CAN_TEST], [test "$can_test" = yes])
# As system headers, the libraries' own code is exempt from our warnings.
AC_SUBST([LIBRARIES_CFLAGS],
  [`echo " $CJSON_CFLAGS $SERVICE_CFLAGS $CODECS_CFLAGS" | sed 's/ -I/ -isystem /g'`])

# MAZED_TRY_FLAG(FLAG, VARIABLE): appends FLAG if a program builds with it, without a warning.
# The array makes it call the stack protector, which a C library may lack.
AC_DEFUN([MAZED_TRY_FLAG], [
  AC_MSG_CHECKING([whether $CC takes $1])
  saved_CFLAGS=$CFLAGS
  CFLAGS="$CFLAGS -Werror $1"
  AC_LINK_IFELSE([AC_LANG_SOURCE([[#include <string.h>
                                   int main(void) { volatile char guarded[16] = {0}; return guarded[1]; }]])],
    [AC_MSG_RESULT([yes]); $2="$$2 $1"], [AC_MSG_RESULT([no])])
  CFLAGS=$saved_CFLAGS])

AC_ARG_ENABLE([sanitizers],
  [AS_HELP_STRING([--enable-sanitizers=LIST], [build with -fsanitize=LIST, such as address,undefined or thread])],
  [test "$enableval" = yes && enable_sanitizers=address,undefined], [enable_sanitizers=no])
AS_IF([test "$enable_sanitizers" != no],
  [BUILD_CFLAGS="$BUILD_CFLAGS -fsanitize=$enable_sanitizers -fno-sanitize-recover=all -fno-omit-frame-pointer -DMAZED_MALLOC_ONLY"],
  [MAZED_TRY_FLAG([-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2], [BUILD_CFLAGS])])

for flag in -fstack-protector-strong -fstack-clash-protection -fcf-protection -fPIE; do
  MAZED_TRY_FLAG([$flag], [BUILD_CFLAGS])
done
for flag in -pie -Wl,-z,relro,-z,now -Wl,-z,noexecstack; do
  MAZED_TRY_FLAG([$flag], [BUILD_LDFLAGS])
done

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make warnings errors])])
AS_IF([test "$enable_werror" = yes], [BUILD_CFLAGS="$BUILD_CFLAGS -Werror"])

AC_ARG_ENABLE([coverage], [AS_HELP_STRING([--enable-coverage], [build for gcov])])
AS_IF([test "$enable_coverage" = yes], [BUILD_CFLAGS="$BUILD_CFLAGS --coverage -fprofile-update=atomic"])

AC_SUBST([BUILD_CFLAGS])
AC_SUBST([BUILD_LDFLAGS])
AC_CONFIG_FILES([Makefile mazed.pc:src/library/mazed.pc.in])
AC_OUTPUT
