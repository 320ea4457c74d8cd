// The CPU quota, read from imitations of /proc/self/cgroup and /sys/fs/cgroup.
#include "support.h"
#include "system.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static int enter_empty_directory(void **state) {
    char pattern[] = "/tmp/grundyd-quota-XXXXXX";
    if (!mkdtemp(pattern) || chdir(pattern) != 0)
        return -1;
    *state = getcwd(NULL, 0);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *position) {
    return remove(path);
}

static int remove_directory(void **state) {
    int fault = nftw(*state, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return fault;
}

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static unsigned quota(void) {
    return system_cpu_quota("membership", ".");
}

static void version_2_takes_the_least_on_the_way_up(void **state) {
    assert_int_equal(quota(), 0);
    write_file("membership", "0::/pod/container\n");
    mkdir("pod", S_IRWXU);
    mkdir("pod/container", S_IRWXU);
    write_file("pod/container/cpu.max", "max 100000\n");
    assert_int_equal(quota(), 0);
    write_file("pod/container/cpu.max", "250000 100000\n");
    assert_int_equal(quota(), 3);
    write_file("pod/cpu.max", "100000 50000\n");
    assert_int_equal(quota(), 2);
    write_file("cpu.max", "10000 100000\n");
    assert_int_equal(quota(), 1);
}

static void version_1_is_found_at_the_top_of_a_containers_mount(void **state) {
    write_file("membership", "5:cpuset:/docker/1f\nnonsense\n4:cpuacct,cpu:/docker/1f\n");
    mkdir("cpu", S_IRWXU);
    write_file("cpu/cpu.cfs_period_us", "100000\n");
    write_file("cpu/cpu.cfs_quota_us", "-1\n");
    assert_int_equal(quota(), 0);
    write_file("cpu/cpu.cfs_quota_us", "400000\n");
    assert_int_equal(quota(), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(version_2_takes_the_least_on_the_way_up, enter_empty_directory,
                                        remove_directory),
        cmocka_unit_test_setup_teardown(version_1_is_found_at_the_top_of_a_containers_mount,
                                        enter_empty_directory, remove_directory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
